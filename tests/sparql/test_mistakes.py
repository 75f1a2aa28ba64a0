import pyoxigraph as ox
import pytest

from ontogrow.errors import QueryError
from ontogrow.sparql.confinement import require_confined
from ontogrow.sparql.local import evaluate


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("SELCT ?a WHERE { ?a ?b ?c }", "line 1, column 1: SELCT is not a keyword. Did you mean SELECT?"),
        (
            "SELECT * {\n ?a rdfs:label ?c # One.\n rdfs:comment ?d }",
            "line 3, column 2: a . or a ; is missing",
        ),
        ("SELECT * { ?a ?b '''é\n🍳''' ?c ?d ?e }", "line 2, column 6: a . or a ; is missing before ?c"),
        ("SELECT * { ?a foo:bar ?c .\n ?a ?b ?c }", "column 15: the prefix foo: is unknown"),
        ("INSERT DATA { <a:a> <a:b> <a:c> }", "column 1: INSERT changes data"),
        ("SELECT * { ?a rdfs:subClassOf* ?c FILTER(?c <= 1.5)", "column 52: a closing } is missing"),
        ("SELECT * { ?a ?b 'x }", "column 18: this text has no closing '"),
        ("SELECT * { ?a ?b 'x'@en, '1'^^xsd:int } LIMT 3", "column 41: LIMT is not a keyword"),
        ("SELECT ?a (COUNT(?b) AS ?n) { ?a ?b ?c }", "neither in GROUP BY"),
        ("SELECT * { ?a ?b pod }", "column 18: pod cannot stand here. A variable is written ?pod"),
        ("SELECT * { ?a ?b <x> }", "column 18: <x> is not a whole IRI"),
        ("SELECT ?a, ?b { ?a ?b ?c }", "column 10: , cannot stand here"),
        ("", "line 1, column 1: the query ends too soon"),
    ],
)
def test_a_mistake_is_named_where_it_stands(query, said):
    with pytest.raises(QueryError) as refusal:
        evaluate(ox.Store(), query)
    assert said in str(refusal.value)


def test_a_typo_is_not_blamed_on_a_name_that_holds_from():
    with pytest.raises(QueryError, match="Did you mean FILTER") as refusal:
        require_confined("SELECT * { ?a prov:wasDerivedFrom ?b FILTR(?b) }")
    assert "FROM" not in str(refusal.value)
