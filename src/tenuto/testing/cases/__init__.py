"""Playing a flow's test cases offline, on the real engine."""
