"""Errors that a user can act on. Each message names the file, the place and the remedy."""


class OntogrowError(Exception):
    """The base of every error that is shown as a message, without a traceback."""


class InputError(OntogrowError):
    """A file, option or table that the user gave cannot be used."""


class ProjectError(OntogrowError):
    """A project folder is missing, busy, unwritable or from a newer version."""


class DownloadError(OntogrowError):
    """A model or a remote service cannot be reached."""


class QueryError(OntogrowError):
    """A SPARQL query is malformed, refused or past a limit."""
