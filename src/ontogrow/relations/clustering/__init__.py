"""Measures how alike verbs are, and clusters them."""
