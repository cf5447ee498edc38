"""The runtimes that are compared, each in its fastest idiom.

Each module has `opened(store, style)`, which gives `run(shape, runs, steps)`. That starts all the runs at
once and gives their results, each equal to `steps`. Every step is a Python function that adds one, and is
on disk before its successor starts: SQLite in WAL mode with `synchronous=FULL`, PostgreSQL as it comes.
"""

SPEAKERS = ("ann", "bob", "cy")
REPLY = "".join(f"{number * 7919 % 10007:x} " for number in range(300))[:1024]  # Of each turn of a chat.
