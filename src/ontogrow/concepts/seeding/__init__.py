"""Grows the user's own ontology: matches terms to its classes, and places the rest under them."""
