"""What was deleted from an export in an editor is rejected in every table."""

import rdflib
from rdflib import OWL, SKOS
from rdflib.namespace import DCAM

from ontogrow import Project

OURS = rdflib.Namespace("https://example.org/ontology#")


def edited(export, *patterns):
    """The export without the triples that match, and without their annotations, as Protégé deletes them."""
    graph = rdflib.Graph().parse(export)
    for pattern in patterns:
        found = list(graph.triples(pattern))
        assert found, pattern
        for subject, predicate, value in found:
            graph.remove((subject, predicate, value))
            for axiom in list(graph.subjects(OWL.annotatedSource, subject)):
                if {predicate, value} <= set(graph.objects(axiom)):
                    graph.remove((axiom, None, None))
    graph.serialize(export, format="turtle")
    return export


def test_deleted_statements_definitions_and_synonyms_are_rejected(root, tmp_path):
    project = Project(tmp_path / "pumps")
    project.build(root / "data/pumps")
    seed = edited(
        project.export(tmp_path / "edited.ttl"),
        (OURS.Shaft, OURS.turn, OURS.Impeller),
        (OURS.CheckValve, SKOS.definition, None),
        (OURS.CheckValve, SKOS.altLabel, None),
        (OURS.protect, None, None),
        (None, OURS.protect, None),
    )
    for _ in range(2):  # The deletions also hold in the export of a project that was seeded with them.
        counts = project.build(seed=seed, free_standing=True).counts
        statements = project.show("statements")
        assert project.explain_statement("shaft", "turn", "impeller").facts["status"] == "rejected"
        assert "proposed" not in statements.filter(predicate="protect")["status"]
        written = project.query("SELECT * { ?p og:predicate [] . ?s ?p ?o }").height
        assert written == counts["statements"] == statements.filter(status="proposed").height
        facts = project.explain("check valve").facts
        assert (facts["definition"], facts["synonyms"]) == ("", [])
        assert project.explain("gate valve").facts["definition"]
        assert project.queue(kind="statement").filter(item="shaft", role="turn").is_empty()
        seed = project.export(tmp_path / "again.ttl") if seed.stem == "edited" else seed

    project.accept("statement", "shaft", "impeller", role="turn")
    assert project.query("ASK { :Shaft :turn :Impeller }").item() == "true"


def test_a_deleted_link_from_a_verb_is_a_rejected_relation(project, tmp_path):
    project.build(method="counts")  # It admits a share of any corpus's relations.
    validated = project.show("induced").filter(status="validated", role="object")
    verb, term = validated.select("verb", "object").row(0)
    link = f"""SELECT ?verb ?class {{
        [] og:lemma "{verb}"; og:role "object"; og:term "{term}"; og:verb ?verb; og:object ?class }}"""
    subject, value = map(rdflib.URIRef, project.query(link).row(0))
    project.build(seed=edited(project.export(tmp_path / "edited.ttl"), (subject, DCAM.rangeIncludes, value)))
    assert project.show("induced").filter(status="rejected").select("verb", "object").rows() == [(verb, term)]
