"""Ontology files to triples: every syntax, imports, and what an earlier build left in them."""
