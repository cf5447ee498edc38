"""Speaking to one agent. Only `connection.py` and `wire.py` import the SDK, once an agent is needed."""
