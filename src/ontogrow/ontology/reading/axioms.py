"""The subsumptions and exclusions between named classes that an ontology's axioms state outright."""

import polars as pl

from ontogrow.ontology.triples import OWL, RDF, RDFS, O, P, S, among, instances, is_named, pairs

_AT_LEAST = (OWL.cardinality, OWL.minCardinality, OWL.qualifiedCardinality, OWL.minQualifiedCardinality)
_CHARACTERISTICS = (
    *(OWL.FunctionalProperty, OWL.InverseFunctionalProperty),
    *(OWL.AsymmetricProperty, OWL.IrreflexiveProperty),
)
_MIRRORED = {RDFS.domain: RDFS.range, OWL.FunctionalProperty: OWL.InverseFunctionalProperty}
_MIRRORED |= {other: one for one, other in _MIRRORED.items()}


def subsumptions(triples: pl.DataFrame) -> pl.DataFrame:
    """Child `s` and parent `o`. A ≡ B ⊓ ∃p.C is under B and p's domain; A ≡ B ⊔ C is over both."""
    return _inclusions(triples).filter(is_named(S), is_named(O))


def disjoint_groups(triples: pl.DataFrame) -> pl.DataFrame:
    """A group's name `s` and each member `o`."""
    complements = _then(_inclusions(triples), pairs(triples, OWL.complementOf))
    couples = pl.concat([pairs(triples, OWL.disjointWith), complements]).with_columns(group=S + O)
    lists = pairs(triples, OWL.members).filter(among(S, instances(triples, OWL.AllDisjointClasses)))
    lists = pl.concat([lists, pairs(triples, OWL.disjointUnionOf)]).select(s=O, o=O)
    members = _members(triples, lists)
    return pl.concat([couples.select(s="group", o=S), couples.select(s="group", o=O), members])


def property_facts(triples: pl.DataFrame) -> pl.DataFrame:
    """What limits the use of each property `s`, by its own axioms or its super-properties' or inverses'.

    `p` is rdfs:domain or rdfs:range, with a list `o` of classes of which one must fit; or it is rdf:type,
    with a characteristic.
    """
    ends = triples.filter(P.is_in([RDFS.domain, RDFS.range]), O.ne(OWL.Thing))
    facts = pl.concat([ends, triples.filter(P.eq(RDF.type), O.is_in(_CHARACTERISTICS))])
    above = pairs(triples, RDFS.subPropertyOf)
    above, inverses = _closure(above, above), _inverses(triples)

    def passed(links: pl.DataFrame, facts: pl.DataFrame) -> pl.DataFrame:
        return links.join(facts, left_on="o", right_on="s").select(S, P, o="o_right")

    facts = pl.concat([facts, passed(above, facts)])
    facts = pl.concat([facts, passed(inverses, facts).with_columns(pl.col("p", "o").replace(_MIRRORED))])
    facts = pl.concat([facts, passed(above, facts)]).unique()
    unions = _members(triples, pairs(triples, OWL.unionOf).filter(among(S, ends["o"])))
    facts = facts.join(unions.group_by(o=S).agg(members=O), on="o", how="left").sort(S, P, O)
    return facts.select(S, P, o=pl.coalesce("members", pl.concat_list(O)))


def _inverses(triples: pl.DataFrame) -> pl.DataFrame:
    inverses = pairs(triples, OWL.inverseOf)
    return pl.concat([inverses, inverses.select(s=O, o=S)])


def _inclusions(triples: pl.DataFrame) -> pl.DataFrame:
    """Each named class with the classes, named or not, that include it by way of unnamed ones alone."""
    same = pairs(triples, OWL.equivalentClass)
    unions = _members(triples, pairs(triples, OWL.unionOf, OWL.disjointUnionOf))
    steps = pl.concat(
        [
            pairs(triples, RDFS.subClassOf),
            same,
            same.select(s=O, o=S),
            _members(triples, pairs(triples, OWL.intersectionOf)),
            unions.select(s=O, o=S),
            _domains(triples),
        ]
    )
    return _closure(steps.filter(is_named(S)), steps.filter(~is_named(S)))


def _domains(triples: pl.DataFrame) -> pl.DataFrame:
    """Each restriction that requires a value of a property, with that property's domains."""
    domains = property_facts(triples).filter(P.eq(RDFS.domain), O.list.len() == 1).select(S, O.list.first())
    counted = pairs(triples, *_AT_LEAST).filter(~O.str.starts_with('"0"'))
    required = pl.concat([pairs(triples, OWL.someValuesFrom, OWL.hasValue), counted])["s"]
    return _then(pairs(triples, OWL.onProperty).filter(among(S, required)), domains)


def _members(triples: pl.DataFrame, lists: pl.DataFrame) -> pl.DataFrame:
    """Each `s` with every item of its RDF list `o`."""
    rest, first = dict(pairs(triples, RDF.rest).rows()), dict(pairs(triples, RDF.first).rows())
    rows = []
    for owner, cell in lists.rows():
        seen = set()
        while cell in first and cell not in seen:
            seen.add(cell)
            rows.append((owner, first[cell]))
            cell = rest.get(cell)
    return pl.DataFrame(rows, schema=lists.schema, orient="row")


def _then(first: pl.DataFrame, second: pl.DataFrame) -> pl.DataFrame:
    return first.join(second, left_on="o", right_on="s").select(S, o="o_right")


def _closure(start: pl.DataFrame, steps: pl.DataFrame) -> pl.DataFrame:
    reached = fresh = start.unique()
    while not fresh.is_empty():
        fresh = _then(fresh, steps).unique().join(reached, on=["s", "o"], how="anti")
        reached = pl.concat([reached, fresh])
    return reached
