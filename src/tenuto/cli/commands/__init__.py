"""The commands. Each module has a `commands` group, which main.py lists."""
