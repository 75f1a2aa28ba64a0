"""The accepted additions in the forms that an ontology's maintainers merge: OBO, ROBOT, KGCL and Markdown."""
