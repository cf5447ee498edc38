"""Each kind of tool that the SDK has, with its calls handed to the turn."""
