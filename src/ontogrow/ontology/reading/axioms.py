"""The subsumptions and exclusions between named classes that an ontology's axioms state outright."""

import polars as pl

from ontogrow.ontology.triples import OWL, RDF, RDFS, O, S, among, instances, is_named, pairs

_AT_LEAST = (OWL.cardinality, OWL.minCardinality, OWL.qualifiedCardinality, OWL.minQualifiedCardinality)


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
    inverses = pairs(triples, OWL.inverseOf)
    inverses = pl.concat([inverses, inverses.select(s=O, o=S)])
    above = pairs(triples, RDFS.subPropertyOf)

    def inherited(end: str) -> pl.DataFrame:
        return pl.concat([pairs(triples, end), _then(_closure(above, above), pairs(triples, end))])

    domains = pl.concat([inherited(RDFS.domain), _then(inverses, inherited(RDFS.range))])
    domains = pl.concat([domains, _then(_closure(above, above), domains)])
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
