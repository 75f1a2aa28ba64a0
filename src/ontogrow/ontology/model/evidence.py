"""The sentences behind relations and parent links, with their documents and pages."""

import polars as pl

from ontogrow.ontology.content import Content
from ontogrow.ontology.model.destination import Destination
from ontogrow.ontology.model.relations import KEY
from ontogrow.ontology.triples import (
    OG,
    OWL,
    PROV,
    RDF,
    RDFS,
    O,
    P,
    S,
    among,
    describe,
    instances,
    integer,
    literal,
    merge,
    pairs,
)

_MAX_QUOTE = 600  # Code points. A table or a list without full stops makes a very long "sentence".
_LOOKED_AT = 50  # About this many mentions of a relation are drawn, so memory does not grow with the corpus.
_PRIME, _MULTIPLIER = 2**31 - 1, 1_327_217_885  # Their ratio is the golden one, which spreads offsets evenly.
_SENTENCE = ["doc", "sentence"]
_TURN = pl.col("turn")


def evidence_triples(
    content: Content, destination: Destination, records: pl.DataFrame, edges: pl.DataFrame, *, renew: bool
) -> tuple[pl.DataFrame, int]:
    """Citations, sentences and documents, and the number of sentences that there was room to cite.

    Every item has its first sentence; the cap decides how many get a second and a third. With `renew`,
    the seed's parent links keep the sentences that an earlier build cited, if the corpus still has them.
    """
    documents = content.documents.drop_nulls("doc").sort(pl.col("status") != "read", "document")
    documents = documents.unique("doc", keep="first").select("doc", "document", "pages")
    marks = pl.Series([f"{doc:016x}" for doc in documents["doc"]], dtype=pl.String)
    documents = documents.with_columns(mark=marks)
    stated = edges.select("doc", "sentence", s="axiom").drop_nulls()
    if renew:
        stated = pl.concat([stated, _earlier_citations(destination, documents)])
    cited = pl.concat(
        [stated.with_columns(p=pl.lit(OG.evidence), turn=0, rank=0), _citations(content, records)],
        how="diagonal_relaxed",
    ).sort("turn", "rank", "s", *_SENTENCE)
    offered = cited.select(_SENTENCE).n_unique() if len(cited) else 0
    first = cited.unique(_SENTENCE, keep="first", maintain_order=True)
    chosen = first.filter((_TURN == 0) | (pl.int_range(pl.len()) < content.caps.sentences)).select(_SENTENCE)
    start, text = pl.col("sentence"), pl.col("text")
    sentences = (
        content.sentences.join(chosen.lazy(), on=_SENTENCE, build_side="force_right")
        .collect(engine="streaming")
        .unique(_SENTENCE)
        .join(documents, on="doc")
        .with_columns(
            node=destination.record("sentence." + pl.col("mark") + "." + start.cast(pl.String)),
            source=destination.record("document." + pl.col("mark")),
        )
        .sort("document", "sentence")
    )
    pages = sentences.select("node", "sentence", "pages").explode("pages").filter(pl.col("pages") <= start)
    sentences = sentences.join(
        pages.group_by("node").len("page"), on="node", how="left", maintain_order="left"
    )
    quote = pl.when(text.str.len_chars() > _MAX_QUOTE).then(text.str.head(_MAX_QUOTE) + "…").otherwise(text)
    place = pl.coalesce("page " + pl.col("page").cast(pl.String) + ", ", pl.lit(""))
    cited = cited.join(sentences.select(*_SENTENCE, o="node"), on=_SENTENCE, maintain_order="left")
    triples = [
        cited.select(S, P, O),
        describe(
            sentences,
            pl.col("node"),
            (RDF.type, OWL.NamedIndividual),
            (RDF.type, OG.Sentence),
            (RDFS.label, literal(pl.format("{}, {}offset {}", "document", place, start))),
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
    return merge(triples), offered


def _citations(content: Content, records: pl.DataFrame) -> pl.DataFrame:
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
        .join(attested.select("rank", S), on="rank")
        .select("rank", "turn", S, *_SENTENCE, p=pl.lit(PROV.wasDerivedFrom))
    )


def _earlier_citations(destination: Destination, documents: pl.DataFrame) -> pl.DataFrame:
    main = destination.closure.main.triples if destination.closure else destination.whole
    place = O.str.extract_groups(r"sentence\.(?<mark>\w{16})\.(?<sentence>\d{1,9})>$").struct.unnest()
    cited = pairs(main, OG.evidence).filter(among(S, instances(main, OWL.Axiom))).select(S, place)
    return cited.join(documents, on="mark").select("doc", pl.col("sentence").cast(pl.UInt32), S)
