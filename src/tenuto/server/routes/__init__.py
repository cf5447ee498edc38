"""The routes. A handler's name is its operation's id, and its docstring the description."""
