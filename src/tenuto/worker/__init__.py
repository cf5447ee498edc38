"""Holds leases and runs attempts."""
