"""What a reviewer needs in order to decide on one proposal: why it was made, and the sentences behind it."""

from typing import Any

import polars as pl

from ontogrow.errors import InputError
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.relations.clustering.neighbours import compare_verbs
from ontogrow.reports import class_tree, evidence

Card = dict[str, Any]

_SENTENCES = 4
_LISTED = 8


def labelled(built: Snapshot, proposals: pl.DataFrame) -> pl.DataFrame:
    """Rows of the queue or of the decisions, with what to print for `item` and `target`."""
    kind, item, target = pl.col("kind"), pl.col("item"), pl.col("target")
    of_classes = kind.is_in(["parent", "merge"])
    return proposals.with_columns(
        item_label=pl.when(of_classes).then(class_tree.label_of(built, item)).otherwise(item),
        target_label=pl.when(of_classes).then(class_tree.label_of(built, target)).otherwise(target),
    )


def term_card(built: Snapshot, term: str) -> Card:
    card = _only(built["terms"].filter(term=term))
    slots = (
        built["relations"].filter(object=term).sort("count", "verb", "role", descending=[True, False, False])
    )
    kin = built["terms"].filter(pl.col("head") == card["head"], pl.col("term") != term)
    decided = pl.col("status").is_in(["accepted", "rejected"])
    classes = built["hierarchy/concepts"].filter(pl.col("terms").list.contains(term))["concept"]
    return card | {
        "slots": slots.select("verb", "role", "count").head(_LISTED),
        "kin": kin.sort(decided, "count", descending=True).select("term", "status").head(_LISTED),
        "parents": class_tree.parents_of(built, classes[0]) if len(classes) else [],
        "sentences": term_sentences(built, term, _SENTENCES),
    }


def relation_card(built: Snapshot, verb: str, role: str, term: str) -> Card:
    card = _only(built["induced"].filter(verb=verb, role=role, object=term))
    source = card["source_verb"] or ""
    objects = compare_verbs(built["relations"], verb, source, role)
    common, own = (objects.filter(kind=kind)["object"] for kind in ("common", "first"))
    attested = (
        built["relations"].filter(role=role, object=term).sort("count", "verb", descending=[True, False])
    )
    cluster = built["clusters"].filter(cluster=card["cluster"] or "")["verbs"]
    return card | {
        "source_count": attested.filter(verb=source)["count"].sum(),
        "common": common.head(_LISTED).to_list(),
        "own": own.head(_LISTED).to_list(),
        "common_count": len(common),
        "cluster_verbs": cluster[0].head(_LISTED).to_list() if len(cluster) else [],
        "sentences": evidence.of_mentions(built, term=term, verb=source, role=role, limit=_SENTENCES),
    }


def parent_card(built: Snapshot, concept: str, parent: str) -> Card:
    edge = built["hierarchy/edges"].filter(concept=concept, parent=parent)
    card = _only(edge.select("score", "origin", "basis"))
    terms = built["hierarchy/concepts"].filter(concept=concept)["terms"].explode().drop_nulls()
    sentences = [evidence.of_link(built, edge)]
    sentences += [term_sentences(built, term, _SENTENCES - len(sentences[0])) for term in terms.head(1)]
    return card | {
        "lineage": class_tree.lineage(built, parent),
        "siblings": class_tree.children_of(built, parent).filter(pl.col("name") != concept).head(_LISTED),
        "children": class_tree.children_of(built, concept).head(_LISTED),
        "sentences": pl.concat(sentences, how="vertical_relaxed").unique("sentence", maintain_order=True),
    }


def term_sentences(built: Snapshot, term: str, limit: int) -> pl.DataFrame:
    """Where a verb governs the term; failing that, wherever it is written."""
    if term in built["relations"]["object"]:
        return evidence.of_mentions(built, term=term, limit=limit)
    variants = built["terms"].filter(term=term)["variants"].explode().drop_nulls()
    return evidence.of_wording(built, [*variants, term], limit=limit)


def _only(rows: pl.DataFrame) -> Card:
    if rows.is_empty():
        raise InputError("This proposal is no longer in the project. Skip it.")
    return rows.row(0, named=True)
