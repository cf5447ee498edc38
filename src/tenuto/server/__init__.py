"""The HTTP API and the web console. Both go through the public API alone."""
