"""The HTTP API and the web console. Both reach runs only through the `api` layer."""
