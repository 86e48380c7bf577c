"""A shim of the Python Hermes's `tools`. Its other modules stay absent."""
