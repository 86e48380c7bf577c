"""Holds the running memory provider, under the name of its folder."""
