"""Run Control, the only writer of run truth, and the queries that read it."""
