"""The shared store: PostgreSQL 15 or newer, for workers on any number of machines."""
