"""From the text of documents to sentences, mentions, contexts, hyponyms and term candidates."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl

from ontogrow.languages.record import Language
from ontogrow.languages.registry import get_language
from ontogrow.syntax.extraction.candidates import TALLIES, candidates
from ontogrow.syntax.extraction.clauses import OBJECT, SUBJECT
from ontogrow.syntax.extraction.contexts import Attachments
from ontogrow.syntax.extraction.definitions.layout import Layout
from ontogrow.syntax.extraction.definitions.outline import Outline
from ontogrow.syntax.extraction.definitions.tables import read_definitions
from ontogrow.syntax.extraction.phrases import Phrases
from ontogrow.syntax.extraction.slots import Slots, fill_slots
from ontogrow.syntax.extraction.spelling import spell
from ontogrow.syntax.extraction.statements.assertions import find_assertions
from ontogrow.syntax.imperatives.reparsing import reparse_imperatives
from ontogrow.syntax.parser import load_parser
from ontogrow.syntax.parses import NONE, Mask, Tree
from ontogrow.syntax.pieces import cut, sections
from ontogrow.syntax.repair.reattaching import reattach
from ontogrow.syntax.repair.retagging import retag
from ontogrow.syntax.repair.verbless import reparse_verbless
from ontogrow.syntax.scheme import build_tree
from ontogrow.tables import LINES, MARKS, MENTIONS, SENTENCES


def extract(
    docs: Sequence[tuple[int, str]], lang: str, models: Path | None, marks: pl.DataFrame | None = None
) -> dict[str, pl.DataFrame]:
    """The tables for a batch of (doc, text). A document's rows do not depend on the rest of the batch."""
    language = get_language(lang)
    parser = load_parser(lang, models)
    marks = MARKS.to_frame() if marks is None else marks
    parts = []
    for pieces in sections(cut(docs)):
        tree = build_tree(parser.parse(pieces["text"].to_list()), pieces, language)
        reparse_imperatives(tree, parser.parse, language)
        reparse_verbless(tree, parser.parse, language)
        parts.append(tabulate(tree, pieces, language, marks))
    tables = {name: pl.concat(part[name] for part in parts) for name in parts[0]}
    if len(parts) > 1:
        for name, totals in (("contexts", ("plausibility",)), ("candidates", TALLIES)):
            table = tables[name]
            keys = [column for column in table.columns if column not in totals]
            tables[name] = table.group_by(keys, maintain_order=True).sum().select(table.columns)
    return tables | {"marks": marks}


def tabulate(
    tree: Tree, pieces: pl.DataFrame, language: Language, marks: pl.DataFrame | None = None
) -> dict[str, pl.DataFrame]:
    """The tables for parsed pieces."""
    retag(tree, language)
    spelling = spell(tree, language)
    reattach(tree, language)
    phrases = Phrases(tree, spelling, language)
    slots = fill_slots(tree, language)
    attachments = Attachments(tree)
    layout = Layout(Outline(tree, spelling, language), MARKS.to_frame() if marks is None else marks)
    named = spelling.named & ~layout.outline.counted  # "ConfigMaps" are a kind, though written as a name.
    return {
        "sentences": _sentences(tree, pieces),
        "lines": pieces.select("doc", sentence="offset").cast(LINES),
        "mentions": _mentions(tree, slots, phrases, named, attachments),
        "contexts": attachments.contexts(slots),
        **read_definitions(layout, phrases),
        "assertions": find_assertions(tree, phrases, spelling, language, layout),
        "candidates": candidates(tree, spelling, language),
    }


def _sentences(tree: Tree, pieces: pl.DataFrame) -> pl.DataFrame:
    bounds = np.flatnonzero(tree.sentence == np.arange(len(tree.sentence)))
    first, last = bounds[:-1], bounds[1:] - 1
    texts, piece = pieces["text"].to_list(), tree.piece[first]
    offset = pieces["offset"].to_numpy()[piece]
    spans = zip(
        piece.tolist(), (tree.start[first] - offset).tolist(), (tree.end[last] - offset).tolist(), strict=True
    )
    columns = {
        "doc": tree.doc[first],
        "sentence": tree.start[first],
        "text": [texts[p][a:b] for p, a, b in spans],
    }
    return pl.DataFrame(columns).cast(SENTENCES)


def _mentions(
    tree: Tree, slots: Slots, phrases: Phrases, named: Mask, attachments: Attachments
) -> pl.DataFrame:
    verb, noun = slots.verb, slots.noun
    particle = tree.child(tree.dep("prt"))[verb]
    preposition = np.maximum(slots.role, NONE)
    fixed = tree.child(tree.dep("fixed"))[preposition]
    role = (tree.lemma.series(preposition) + " " + tree.lemma.series(fixed)).str.strip_chars_end()
    role = role.scatter(np.flatnonzero(slots.role == OBJECT), "object")
    role = role.scatter(np.flatnonzero(slots.role == SUBJECT), "subject")
    columns = {
        "doc": tree.doc[noun],
        "sentence": tree.start[tree.sentence[noun]],
        "verb": (tree.lemma.series(verb) + " " + tree.word.series(particle)).str.strip_chars_end(),
        "role": role,
        "object": phrases.text(noun),
        "head": tree.lemma.series(noun),
        "negated": slots.negated,
        "named": named[noun],
        "plausibility": attachments.plausibility[preposition],
        "start": tree.start[phrases.first[noun]],
        "end": tree.end[phrases.last[noun]],
        "verb_start": tree.start[verb],
        "verb_end": tree.end[np.where(particle == verb + 1, particle, verb)],
    }
    return pl.DataFrame(columns).cast(MENTIONS)
