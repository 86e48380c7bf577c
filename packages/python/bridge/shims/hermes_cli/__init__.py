"""A shim of the Python Hermes's `hermes_cli`. Its other modules stay absent."""
