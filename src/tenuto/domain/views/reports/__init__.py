"""What an operator's commands report about the store and the fleet, rather than about one run."""
