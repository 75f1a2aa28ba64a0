"""Statements between classes, from what sentences assert of phrases."""
