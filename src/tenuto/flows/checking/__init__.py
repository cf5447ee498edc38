"""Finds the faults that the shape of a flow file does not show."""
