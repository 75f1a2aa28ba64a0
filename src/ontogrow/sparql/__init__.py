"""SPARQL over projects, files and endpoints."""
