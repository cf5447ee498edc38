"""Reading, steering and recovering runs."""
