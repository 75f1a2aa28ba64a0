"""Reads who does what to what, and what is part of what, from the parses."""
