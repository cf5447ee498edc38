"""The HTTP API and the web console. Both reach runs through `Tenuto` and `RunHandle` alone."""
