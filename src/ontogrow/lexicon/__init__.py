"""Wordnets and word frequencies."""
