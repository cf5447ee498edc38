"""The vocabulary that every layer shares: statuses, events, results, errors and settings."""
