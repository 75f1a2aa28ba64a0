"""Scores induced relations, and admits the best."""
