"""Reads what a text says of its own words: definitions, other names and kinds."""
