"""What places attempts on workers and wakes runs."""
