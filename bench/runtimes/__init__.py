"""The runtimes that are compared, each in its fastest idiom.

Each module has `opened(store, style)`, which gives `run(shape, runs, steps)`. That starts all the runs at
once and gives their results, each equal to `steps`. Every step is a Python function that adds one, and is
on disk before its successor starts: SQLite in WAL mode, with `synchronous=FULL`.
"""

# Whether the step is a plain function or a coroutine. Each runtime is measured both ways.
STYLES = {"tenuto": ["async", "sync"], "dbos": ["sync", "async"], "langgraph": ["sync", "async"]}
