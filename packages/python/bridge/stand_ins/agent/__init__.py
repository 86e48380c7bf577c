"""Stands in for the Python Hermes's `agent`. Its other modules stay absent."""
