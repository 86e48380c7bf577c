"""Runs one plugin of the Python Hermes for a host that is written in JavaScript."""
