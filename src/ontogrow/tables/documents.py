"""What is read from the user's files."""

import polars as pl

from ontogrow.tables.schema import Strings, schema

DOCUMENTS = schema(
    document=pl.String,  # A file's relative path or a record's id.
    words=pl.UInt32,
    status=pl.String,  # "read"; "read, but " and what was left out; or "skipped: " and the cause.
    doc=pl.UInt64,  # Null when skipped.
    pages=pl.List(pl.UInt32),  # The offset at which each page starts; empty without pages.
)

# What a document's layout says of a span of its text. Plain text has only the headings and items it shows.
MARKS = schema(
    doc=pl.UInt64,
    start=pl.UInt32,
    end=pl.UInt32,
    # "title", "heading", "emphasis", "code", "link", "item" (a whole list item), or "term": an entry of a
    # definition list, whose definition is the next line.
    kind=pl.String,
    level=pl.UInt8,  # The depth of a heading or an item, from 1. It is 1 for a title or term, else 0.
    text=pl.String,
)

GLOSSARY = schema(term=pl.String, definition=pl.String, synonyms=Strings, parents=Strings)
