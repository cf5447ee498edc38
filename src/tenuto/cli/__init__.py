"""The tenuto command."""
