"""The tables that pass between stages, in pipeline order.

`doc` is a hash of a document's text, so parsed rows outlive a rename. A sentence is keyed by `doc` and
`sentence`, its first offset. Offsets count code points in the document's extracted text.
"""

# ruff: noqa: F403
from ontogrow.tables.concepts import *
from ontogrow.tables.decisions import *
from ontogrow.tables.documents import *
from ontogrow.tables.parsed import *
from ontogrow.tables.relations import *
from ontogrow.tables.scope import *
from ontogrow.tables.seed import *
from ontogrow.tables.statements import *
from ontogrow.tables.terms import *
