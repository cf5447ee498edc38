"""Small helpers for threads, streams, context variables, logs and shells."""
