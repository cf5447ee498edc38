"""The runtime that a case is played on, and what stands in for the outside world there."""
