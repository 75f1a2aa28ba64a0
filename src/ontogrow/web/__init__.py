"""The review workbench and the SPARQL endpoint."""
