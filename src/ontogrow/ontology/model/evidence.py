"""The sentences behind relations, links, definitions and statements, with their documents and pages."""

import polars as pl

from ontogrow.ontology.content import Content
from ontogrow.ontology.model.sources import Sources
from ontogrow.ontology.triples import OG, OWL, PROV, RDF, RDFS, O, S, among, describe, integer, literal, merge

KEY = ["verb", "role", "term"]
_MAX_QUOTE = 600  # Code points. A table or a list without full stops makes a very long "sentence".
_LOOKED_AT = 50  # About this many mentions of a relation are drawn, so memory does not grow with the corpus.
_PRIME, _MULTIPLIER = 2**31 - 1, 1_327_217_885  # Their ratio is the golden one, which spreads offsets evenly.
_SENTENCE = ["doc", "sentence"]
_TURN = pl.col("turn")


def evidence_triples(
    content: Content, sources: Sources, cited: pl.DataFrame, quoted: pl.Series
) -> tuple[pl.DataFrame, int]:
    """Citations, sentences and documents, and the number of sentences that there was room to cite.

    The sentences that the ontology has `quoted` are all written, if the corpus has them. So is the first of
    every relation's `cited`; the cap decides how many relations get a second and a third.
    """
    destination = sources.destination
    place = O.str.extract_groups(r"sentence\.(?<mark>\w{16})\.(?<sentence>\d{1,9})>$").struct.unnest()
    stated = quoted.to_frame("o").select(place).join(sources.documents, on="mark")
    stated = stated.select("doc", pl.col("sentence").cast(pl.UInt32), turn=0, rank=0)
    wanted = pl.concat([stated, cited], how="diagonal_relaxed").sort("turn", "rank", *_SENTENCE)
    first = wanted.unique(_SENTENCE, keep="first", maintain_order=True)
    chosen = first.filter((_TURN == 0) | (pl.int_range(pl.len()) < content.caps.sentences)).select(_SENTENCE)
    start, text = pl.col("sentence"), pl.col("text")
    found = content.sentences.join(chosen.lazy(), on=_SENTENCE, build_side="force_right")
    sentences = (
        sources.locate(found.collect(engine="streaming").unique(_SENTENCE))
        .join(sources.documents.drop("source"), on="doc")
        .with_columns(source=destination.record("document." + pl.col("mark")))
        .sort("document", "sentence")
    )
    pages = (
        sentences.select("evidence", "sentence", "pages").explode("pages").filter(pl.col("pages") <= start)
    )
    sentences = sentences.join(
        pages.group_by("evidence").len("page"), on="evidence", how="left", maintain_order="left"
    )
    quote = pl.when(text.str.len_chars() > _MAX_QUOTE).then(text.str.head(_MAX_QUOTE) + "…").otherwise(text)
    page = pl.coalesce("page " + pl.col("page").cast(pl.String) + ", ", pl.lit(""))
    cited = cited.join(sentences.select(*_SENTENCE, "evidence"), on=_SENTENCE, maintain_order="left")
    triples = [
        describe(cited, S, (PROV.wasDerivedFrom, pl.col("evidence"))),
        describe(
            sentences,
            pl.col("evidence"),
            (RDF.type, OWL.NamedIndividual),
            (RDF.type, OG.Sentence),
            (RDFS.label, literal(pl.format("{}, {}offset {}", "document", page, start))),
            (PROV.value, literal(quote, content.lang)),
            (PROV.wasQuotedFrom, pl.col("source")),
            (OG.page, integer(pl.col("page"))),
            (OG.start, integer(start)),
            (OG.end, integer(start + text.str.len_chars())),
        ),
        describe(
            sentences.unique("source", maintain_order=True),
            pl.col("source"),
            (RDF.type, OWL.NamedIndividual),
            (RDF.type, OG.Document),
            (RDFS.label, literal(pl.col("document"))),
        ),
    ]
    return merge(triples), len(first)


def citations(content: Content, records: pl.DataFrame) -> pl.DataFrame:
    """Each attested relation's clearest mentions: a sure attachment, the bare term, near its verb."""
    attested = records.filter(pl.col("status") == "attested").with_row_index("rank")
    attested = attested.select(*KEY, "rank", s="record", share=_LOOKED_AT / pl.col("count"))
    phrases = content.aliases.join(attested, on="term").select(
        "verb", "role", "rank", "share", object="phrase", reduced=pl.col("phrase") != pl.col("term")
    )
    bare = attested.select("verb", "role", "rank", "share", object="term", reduced=False)
    phrases = pl.concat([phrases, bare.filter(~among(pl.col("object"), content.aliases["phrase"]))])
    distance = (pl.col("start").cast(pl.Int32) - pl.col("verb_start").cast(pl.Int32)).abs()
    lot = (pl.col("doc") % _PRIME + pl.col("sentence")) * _MULTIPLIER % _PRIME / _PRIME
    order = ["rank", "doubt", "reduced", "distance", *_SENTENCE]
    return (
        content.mentions.filter(~pl.col("negated"))
        .join(phrases.lazy(), on=["verb", "role", "object"], build_side="force_right")
        .filter(lot < pl.col("share"))
        .select("rank", "reduced", *_SENTENCE, doubt=-pl.col("plausibility"), distance=distance)
        .collect(engine="streaming")
        .sort(order)
        .unique(["rank", *_SENTENCE], keep="first", maintain_order=True)
        .with_columns(turn=pl.int_range(pl.len()).over("rank"))
        .filter(content.caps.sentences_each > _TURN)
        .join(attested.select("rank", S, *KEY), on="rank")
        .select("rank", "turn", S, *KEY, *_SENTENCE)
    )
