"""Corrects the errors that the parsers make over and over."""
