"""A durable runtime for multi-agent flows."""
