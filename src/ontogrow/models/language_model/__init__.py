"""Asks GPT-2 how well a noun fits a verb's slot."""
