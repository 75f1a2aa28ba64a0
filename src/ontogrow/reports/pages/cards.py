"""What a reviewer needs in order to decide on one proposal: why it was made, and the sentences behind it."""

import polars as pl

from ontogrow.errors import InputError
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.relations.clustering.neighbours import compare_verbs
from ontogrow.reports import evidence
from ontogrow.reports.pages import concept
from ontogrow.reports.pages.rows import Page, window
from ontogrow.reports.pages.statements import Wanted, as_proposals
from ontogrow.reports.pages.verbs import with_term_status

_SENTENCES = 3
_STATEMENTS = 5  # Few enough to read at a glance, since accepting the card accepts them.
_LISTED = 8
_ALL = 2**31


def class_card(built: Snapshot, tree: pl.DataFrame, name: str) -> Page:
    """`shown` lists the undecided parts of the card, which accepting it accepts."""
    card = concept.parts(built, tree, name)
    key = card["name"]
    stated = as_proposals(built, Wanted(concept=key)).filter(pl.col("status") != "candidate")
    statements = stated.sort(pl.col("item") != key, maintain_order=True).head(_STATEMENTS)
    shown = [{"kind": "term", "item": key}] if card["status"] in ("proposed", "candidate") else []
    shown += [
        {"kind": "parent", "item": key, "target": row["name"]}
        for row in card["parents"]
        if row["link"] == "proposed"
    ]
    shown += [
        {"kind": kind, "item": key, "target": row["text"]}
        for kind in ("definition", "synonym")
        for row in card[f"{kind}s"]
        if row["status"] == "proposed"
    ]
    if card["status"] != "seed":
        shown += statements.filter(status="proposed").select("kind", "item", "role", "target").to_dicts()
    else:  # Its card is about the names and the definition that it would gain.
        statements = statements.clear()
    return card | {
        "statements": statements,
        "statement_count": stated.height,
        "sentences": _class_sentences(built, card, _SENTENCES),
        "shown": shown,
    }


def statement_card(built: Snapshot, subject: str, predicate: str, target: str) -> Page:
    row = built["statements"].filter(subject=subject, predicate=predicate, object=target)
    ends = [concept.identify(built, end) for end in (subject, target)]
    return _only(row.drop("sources")) | {
        "ends": [
            {"concept": end["name"], "label": end["label"], "definition": end.get("definition")}
            for end in ends
        ],
        "sentences": _sources(built, row),
    }


def relation_card(built: Snapshot, verb: str, role: str, term: str) -> Page:
    card = _only(built["induced"].filter(verb=verb, role=role, object=term))
    source = card["source_verb"] or ""
    objects = with_term_status(built, compare_verbs(built["relations"], verb, source, role))
    common, own = (
        objects.filter(kind=kind).select("object", status="term_status") for kind in ("common", "first")
    )
    cluster = built["clusters"].filter(cluster=card["cluster"] or "")["verbs"]
    return card | {
        "source_count": built["relations"].filter(verb=source, role=role, object=term)["count"].sum(),
        "common": common.head(_LISTED),
        "own": own.head(_LISTED),
        "common_count": len(common),
        "cluster_verbs": cluster[0].head(_LISTED).to_list() if len(cluster) else [],
        "sentences": evidence.of_mentions(built, term=term, verb=source, role=role, limit=_SENTENCES),
    }


def sentences(built: Snapshot, kind: str, item: str, target: str, role: str, text: str, limit: int) -> Page:
    """Of a class, a verb's slot or a statement. `total` is None if there are more, which are not counted."""
    most = _ALL if text.strip() else limit + 1
    if kind == "term":
        rows = _class_sentences(built, concept.identify(built, item), most)
    elif kind == "relation":
        rows = evidence.of_mentions(built, verb=item, role=role, limit=most)
    else:
        rows = _sources(built, built["statements"].filter(subject=item, predicate=role, object=target))
    page = window(rows, pl.col("sentence", "document"), text, limit, built.lang)
    return page | ({"total": None} if page["total"] > limit else {})


def _class_sentences(built: Snapshot, one: Page, limit: int) -> pl.DataFrame:
    wordings = {one["label"], *one["terms"]["term"], *one["terms"]["variants"].explode().drop_nulls()}
    return evidence.of_wording(built, sorted(wordings, key=lambda text: (-len(text), text)), limit=limit)


def _sources(built: Snapshot, statement: pl.DataFrame) -> pl.DataFrame:
    return evidence.of_sentences(
        built, statement.select("sources").explode("sources").unnest("sources").drop_nulls().unique()
    )


def _only(rows: pl.DataFrame) -> Page:
    if rows.is_empty():
        raise InputError("This proposal is no longer in the project. Skip it.")
    return rows.row(0, named=True)
