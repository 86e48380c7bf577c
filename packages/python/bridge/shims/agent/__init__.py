"""A shim of the Python Hermes's `agent`. Its other modules stay absent."""
