"""Grow domain ontologies from text."""
