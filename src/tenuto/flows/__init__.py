"""The flow language: reading, checking and compiling to a plan."""
