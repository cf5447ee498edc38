"""Measurements. `make bench` runs them all; `make bench ARGS=--help` shows how to choose."""
