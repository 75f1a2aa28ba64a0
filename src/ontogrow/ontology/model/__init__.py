"""Tables to triples, one part of the RDF model a module."""
