"""The Python Hermes has a model turn a message into a search query. No model is available here."""


def rewrite_memory_query(user_message: str) -> str:
    """An empty text tells the provider to search for the message as it is."""
    return ""
