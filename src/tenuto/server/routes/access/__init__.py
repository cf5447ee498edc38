"""Signing in, and who did what."""
