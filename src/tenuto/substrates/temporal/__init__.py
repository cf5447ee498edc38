"""The cluster substrate: Temporal brings steps and timers to workers. Only ids cross it."""
