"""Stands in for the Python Hermes's `tools`. Its other modules stay absent."""
