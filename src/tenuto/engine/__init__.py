"""Decides what a run does next. Pure: no I/O, clock or randomness."""
