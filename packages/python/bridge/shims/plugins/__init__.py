"""A shim of the Python Hermes's `plugins`. Its own plugins stay absent."""
