"""Terms, induced relations and statements under the decisions."""

import polars as pl

from ontogrow.concepts.editing.replay import Replay
from ontogrow.concepts.editing.rows import among, with_rows
from ontogrow.languages.heads import head_word

_STATUS = pl.col("status")
_STATUSES = pl.Enum(["accepted", "proposed", "candidate", "rejected"])
_RELATION = {"verb": pl.String, "role": pl.String, "object": pl.String}
_STATEMENT = {"subject": pl.String, "predicate": pl.String, "object": pl.String}
_VERDICTS = {True: "accepted", False: "rejected"}
_LEARNED = {True: "validated", False: "candidate"}


def decided_terms(replay: Replay, concepts: pl.DataFrame) -> pl.DataFrame:
    """TERMS, best first. A term is proposed if, and only if, it names a class that nobody has reviewed."""
    proposals = replay.proposals
    said = [s for s in replay.binding.standing if s.kind == "term" and s.decision.edit != "learned"]
    said = [step for step in said if step.decision.id not in replay.contradicted]
    accepted = [step.item for step in said if step.accepted]
    rejected = [step.item for step in said if not step.accepted]
    sure = concepts.filter((_STATUS == "accepted") | among("concept", accepted))["terms"].explode()
    named = among("term", concepts["terms"].explode().drop_nulls())
    removed = proposals.hierarchy.concepts.filter(among("concept", rejected))
    unnamed = removed.filter(~pl.col("terms").list.contains(pl.col("concept")))["terms"].explode()
    absent = [
        {"term": key, "variants": [key], "count": 0, "score": 0.0, "head": head_word(key, proposals.lang)}
        | {"nominal": True, "individual": False, "synonyms": [], "reason": "", "priority": 0.0}
        for key in dict.fromkeys([*replay.made, *rejected])
        if key not in proposals.term_rows and key not in proposals.labels
    ]
    status = (
        pl.when(among("term", [*rejected, *unnamed.drop_nulls()]))
        .then(pl.lit("rejected"))
        .when(among("term", sure.drop_nulls()) | among("term", proposals.non_nouns.intersection(accepted)))
        .then(pl.lit("accepted"))
        .when(named)
        .then(pl.lit("proposed"))
        .otherwise(pl.lit("candidate"))
    )
    outside = "it has no place in the seed" if proposals.seed else "it is not among the classes"
    demoted = (_STATUS == "proposed") & (status == "candidate") & pl.col("nominal")
    return (
        with_rows(proposals.terms, absent)
        .with_columns(
            status=status,
            nominal=pl.col("nominal") | (among("term", replay.made) & ~pl.col("individual")),
            reason=pl.when(demoted).then(pl.lit(outside)).otherwise("reason"),
        )
        .pipe(ranked_terms)
    )


def ranked_terms(terms: pl.DataFrame) -> pl.DataFrame:
    """The accepted first and the rejected last, since neither is in doubt."""
    verdict = _STATUS.replace_strict({"accepted": 1.0, "rejected": 0.0}, default=None)
    return terms.with_columns(
        score=pl.coalesce(verdict, "score"),
        priority=pl.when(verdict.is_null()).then("priority").otherwise(0.0),
    ).sort("score", descending=True, maintain_order=True)


def decided_induced(replay: Replay, concepts: pl.DataFrame) -> pl.DataFrame:
    """INDUCED, and then the decided relations that are neither induced nor attested."""
    proposals, key = replay.proposals, list(_RELATION)
    rows = [
        (s.item, s.role, s.target, (_LEARNED if s.decision.edit == "learned" else _VERDICTS)[s.accepted])
        for s in replay.verdicts
        if s.kind == "relation"
    ]
    verdicts = pl.DataFrame(rows, _RELATION | {"verdict": pl.String}, orient="row")
    verdicts = verdicts.unique(key, keep="last", maintain_order=True)
    lost = among("object", proposals.hierarchy.concepts["terms"].explode().drop_nulls())
    lost &= ~among("object", concepts["terms"].explode().drop_nulls())
    lapsed = pl.when(lost, _STATUS == "validated").then(pl.lit("candidate"))
    induced = proposals.induced.join(verdicts, on=key, how="left", maintain_order="left")
    for known in (proposals.induced, proposals.relations) if rows else ():
        verdicts = verdicts.join(known, on=key, how="anti", maintain_order="left")
    others = verdicts.filter(among("verdict", _VERDICTS.values())).with_columns(
        status="verdict", score=(pl.col("verdict") == "accepted").cast(pl.Float64)
    )
    return with_rows(
        induced.with_columns(status=pl.coalesce("verdict", lapsed, "status")).drop("verdict"),
        [row | {"parts": []} for row in others.to_dicts()],
    )


def decided_statements(replay: Replay) -> pl.DataFrame:
    """STATEMENTS. Those that a merge makes alike add up."""
    table, key = replay.proposals.statements, list(_STATEMENT)
    columns = table.columns
    if replay.merged:
        survivors = {source: replay.current(source) for source in replay.merged}
        ends = pl.col("subject", "object")
        table = (
            table.with_columns(ends.replace(survivors), looped=pl.col("subject") == pl.col("object"))
            .filter((pl.col("subject") != pl.col("object")) | pl.col("looped"))
            .group_by(key, maintain_order=True)
            .agg(
                pl.exclude("count", "score", "status", "sources").first(),
                pl.col("count").sum(),
                pl.col("score").max(),
                _STATUS.cast(_STATUSES).min().cast(pl.String),
                pl.col("sources").explode().drop_nulls().unique(maintain_order=True),
            )
            .select(columns)
        )
    verdicts = {
        (replay.current(step.item), step.role, replay.current(step.target)): step
        for step in replay.verdicts
        if step.kind == "statement"
    }
    rows = [(*triple, _VERDICTS[s.accepted], s.decision.universal) for triple, s in verdicts.items()]
    said = pl.DataFrame(rows, _STATEMENT | {"verdict": pl.String, "always": pl.Boolean}, orient="row")
    unstated = said.join(table, on=key, how="anti", maintain_order="left").filter(verdict="accepted")
    blank = {"count": 0, "score": 1.0, "sources": []}
    return (
        with_rows(table, [row | blank for row in unstated.to_dicts()])
        .join(said, on=key, how="left", maintain_order="left")
        .with_columns(status=pl.coalesce("verdict", "status"), universal=pl.coalesce("always", "universal"))
        .select(columns)
    )
