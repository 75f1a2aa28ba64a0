"""Why a class, a term, a verb, a relation or a statement is in the ontology, or is not."""

import difflib
from dataclasses import dataclass, field

import polars as pl

from ontogrow.errors import InputError
from ontogrow.pipeline.output import class_iris
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.reports import evidence
from ontogrow.review.naming import find_concepts, find_terms

_SENTENCES = 5
_DECIDED = ("verdict", "author", "time")


@dataclass
class Explanation:
    """Facts about one thing, and tables of what bears on it."""

    title: str
    facts: dict[str, object] = field(default_factory=dict)
    tables: dict[str, pl.DataFrame] = field(default_factory=dict)

    def for_people(self) -> "Explanation":
        """Without the keys of sentences."""
        tables = {name: table.drop(evidence.KEYS, strict=False) for name, table in self.tables.items()}
        return Explanation(self.title, self.facts, tables)


def explain_word(built: Snapshot, word: str) -> Explanation:
    """A term, a class or a verb; all of them if the word is all of them."""
    term, concept = find_terms(built, [word]).get(word), find_concepts(built, [word]).get(word)
    found = Explanation(term or word)
    if concept is not None:
        named_by = _add_class(found, built, concept)
        term = term or named_by
    if term is not None:
        _add_term(found, built, term)
    if concept is None and term is not None:
        found.facts["why it is no class"] = _why_no_class(built, term)
        found.tables["statements"] = _statements(
            built, pl.any_horizontal(pl.col("subject", "object") == term)
        )
    if word.lower() in built["relations"]["verb"]:
        _add_verb(found, built, word.lower())
    predicate = dict(built["predicates"].iter_rows()).get(word.lower(), word.lower())
    if predicate in built["statements"]["predicate"]:
        found.facts["predicate"] = predicate
        found.tables["statements of the verb"] = _statements(built, pl.col("predicate") == predicate)
    if not found.facts:
        near = difflib.get_close_matches(word, built["terms"]["term"].head(5000).to_list(), n=3)
        raise InputError(
            f"The project has no term, class or verb {word!r}."
            + (f" Did you mean {' or '.join(map(repr, near))}?" if near else "")
        )
    return found.for_people()


def explain_relation(built: Snapshot, verb: str, typed: str, role: str | None) -> Explanation:
    """An attested relation with its sentences, or an induced one with its source and its score."""
    verb, term = verb.lower(), find_terms(built, [typed]).get(typed, typed)
    asked = {"verb": verb, "object": term} | ({"role": role} if role else {})
    attested = built["relations"].filter(**asked).with_columns(status=pl.lit("attested"))
    both = pl.concat(
        [attested.sort("count", descending=True), built["induced"].filter(**asked)], how="diagonal"
    )
    if both.is_empty():
        raise InputError(
            f"{verb!r} with {typed!r} is neither attested nor induced here. `score` rates any pair."
        )
    row = both.sort(pl.col("role") != "object", maintain_order=True).row(0, named=True)
    role = row["role"]
    found = Explanation(_reading(verb, row["role"], term), {"role": role})
    if row["status"] == "attested":
        found.facts |= {"status": "attested", "count": row["count"]}
        found.tables["sentences"] = evidence.of_mentions(
            built, term=term, verb=verb, role=role, limit=_SENTENCES
        )
    else:
        source = row["source_verb"]
        found.facts |= {
            "status": f"induced, {row['status']}: no document states it",
            "score": row["score"],
            "attested for": row["sisters"],
            "source relation": source and _reading(source, row["role"], term),
            "verb cluster": built["clusters"]
            .filter(cluster=row["cluster"] or "")["verbs"]
            .explode()
            .to_list(),
        }
        found.tables["parts of the score"] = pl.DataFrame(row["parts"])
        found.tables["sentences of the source relation"] = evidence.of_mentions(
            built, term=term, verb=source or "", role=role, limit=_SENTENCES
        )
    decided = built["decisions"].filter(kind="relation", item=verb, target=term, role=role)
    found.tables["decisions"] = decided.select(_DECIDED)
    found.tables["other roles"] = both.filter(pl.col("role") != role).select("role", "status")
    return found.for_people()


def _reading(verb: str, role: str, term: str) -> str:
    return {"object": f"{verb} {term}", "subject": f"{term} {verb}"}.get(role, f"{verb} {role} {term}")


def explain_statement(built: Snapshot, subject: str, predicate: str, object_: str) -> Explanation:
    """A statement of any status, with its sentences."""
    keys = find_terms(built, [subject, object_]) | find_concepts(built, [subject, object_])
    between = built["statements"].filter(
        subject=keys.get(subject, subject), object=keys.get(object_, object_)
    )
    merged = dict(built["predicates"].iter_rows())
    predicate = " ".join(predicate.lower().split())
    rows = between.filter(predicate=merged.get(predicate, predicate))
    if rows.is_empty():
        others = ", ".join(between["predicate"])
        raise InputError(
            f"No document states {subject!r} {predicate} {object_!r}. "
            + (f"The predicates between them are: {others}." if others else "`show statements` lists all.")
        )
    row = _labelled(built, rows, "subject", "object").row(0, named=True)
    found = Explanation(f"{row['subject']} {row['predicate']} {row['object']}")
    found.facts = {name: row[name] for name in ("status", "score", "count", "universal")}
    if row["status"] == "candidate":
        absent = [
            row[side]
            for side in ("subject", "object")
            if rows[side][0] not in built["hierarchy/concepts"]["concept"]
        ]
        found.facts["reason"] = (
            f"{' and '.join(absent)}: not a class" if absent else "its score is too low for it to be proposed"
        )
    found.facts["other verbs"] = built["predicates"].filter(predicate=row["predicate"])["verb"].to_list()
    sources = rows.select("sources").explode("sources").unnest("sources").drop_nulls()
    found.tables["sentences"] = evidence.quoting(built, sources)
    key = {"item": rows["subject"][0], "role": row["predicate"], "target": rows["object"][0]}
    found.tables["decisions"] = built["decisions"].filter(kind="statement", **key).select(_DECIDED)
    return found.for_people()


def _labelled(built: Snapshot, rows: pl.DataFrame, *columns: str) -> pl.DataFrame:
    concepts = built["hierarchy/concepts"]
    return rows.with_columns(pl.col(columns).replace(concepts["concept"], concepts["label"]))


def _add_class(found: Explanation, built: Snapshot, concept: str) -> str | None:
    """Returns the first term that names the class or individual."""
    row = built["hierarchy/concepts"].filter(concept=concept).row(0, named=True)
    annotations = evidence.quoting(built, built["annotations"].filter(concept=concept))
    quoted = annotations.filter(kind="definition", text=row["definition"] or "")
    found.facts |= {
        "individual" if row["individual"] else "class": row["label"],
        "origin": row["origin"],
        "IRI": class_iris(built).filter(concept=concept)["iri"].first(),
        "definition": row["definition"],
        "defined in": quoted.select(pl.coalesce("document", "origin")).to_series().first(),
        "synonyms": row["synonyms"],
        "justifying verbs": row["verbs"],
    }
    edges = built["hierarchy/edges"].sort("score", descending=True, maintain_order=True)
    link = ("score", "origin", "basis")
    parents = evidence.quoting(built, _labelled(built, edges.filter(concept=concept), "parent"))
    found.tables["parents"] = parents.select("parent", *link, "document", "sentence")
    found.tables["children"] = _labelled(built, edges.filter(parent=concept), "concept").select(
        "concept", *link
    )
    placements = built["hierarchy/placements"].filter(concept=concept).drop("concept")
    found.tables["placements"] = _labelled(built, placements, "parent")
    others = annotations.filter(pl.col("kind") == "definition", pl.col("text").ne_missing(row["definition"]))
    found.tables["other definitions"] = others.select("text", "score", "status", "document")
    found.tables["statements"] = _statements(built, pl.any_horizontal(pl.col("subject", "object") == concept))
    return next(iter(row["terms"] or ()), None)


def _statements(built: Snapshot, wanted: pl.Expr) -> pl.DataFrame:
    """Those in the ontology come first, each with its best sentence."""
    rows = built["statements"].filter(wanted)
    rows = rows.sort(~pl.col("status").is_in(["proposed", "accepted"]), -pl.col("score"), maintain_order=True)
    rows = evidence.quoting(built, rows.with_columns(pl.col("sources").list.first()).unnest("sources"))
    columns = ("subject", "predicate", "object", "score", "status", "document", "sentence")
    return _labelled(built, rows, "subject", "object").select(columns)


def _why_no_class(built: Snapshot, term: str) -> str | None:
    row = built["terms"].filter(term=term).row(0, named=True)
    if row["status"] == "rejected":
        return "a reviewer rejected it"
    scope = built["scope"].filter(term=term)["reason"].drop_nulls().to_list()
    if row["status"] == "proposed":
        return "; ".join(scope) or "it was removed in review, or there is no room for it: see --max-classes"
    return "; ".join(filter(None, (row["reason"], *scope))) or None


def _add_term(found: Explanation, built: Snapshot, term: str) -> None:
    for row in built["terms"].filter(term=term).iter_rows(named=True):
        found.facts |= {name: row[name] for name in ("term", "variants", "count", "score", "status")}
        found.tables |= _slots(built, "", "verb", pl.col("object") == term)
        sentences = evidence.of_mentions(built, term=term, limit=_SENTENCES)
        if sentences.is_empty():
            sentences = evidence.of_wording(built, [term, *row["variants"]], limit=_SENTENCES)
        found.tables["sentences"] = sentences


def _add_verb(found: Explanation, built: Snapshot, verb: str) -> None:
    from ontogrow.relations.clustering.neighbours import similar_verbs

    clusters = built["clusters"].filter(pl.col("verbs").list.contains(verb))
    found.facts |= {
        "verb": verb,
        "verb clusters": clusters.sort(pl.col("verbs").list.len())["cluster"].to_list(),
    }
    found.tables |= _slots(built, " of the verb", "object", pl.col("verb") == verb)
    found.tables["similar verbs"] = similar_verbs(built["relations"], verb)
    found.tables["sentences of the verb"] = evidence.of_mentions(built, verb=verb, limit=_SENTENCES)


def _slots(built: Snapshot, suffix: str, other: str, wanted: pl.Expr) -> dict[str, pl.DataFrame]:
    attested = built["relations"].filter(wanted).sort("count", other, "role", descending=[True, False, False])
    induced = built["induced"].filter(wanted)
    return {
        f"attested relations{suffix}": attested.select(other, "role", "count"),
        f"induced relations{suffix}": induced.select(other, "role", "score", "source_verb", "status"),
    }
