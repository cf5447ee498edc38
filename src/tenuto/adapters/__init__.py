"""Agent frameworks, each sealed behind the adapter port."""
