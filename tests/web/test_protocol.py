import httpx
import pytest
import rdflib
import SPARQLWrapper as wrapper
from rdflib.plugins.stores.sparqlstore import SPARQLStore

LABEL = "SELECT ?label { <https://example.org/kitchen#Vegetable> rdfs:label ?label FILTER(?label != 'é+&') }"
GRAPH = "CONSTRUCT WHERE { <https://example.org/kitchen#Vegetable> rdfs:label ?label }"
VEGETABLE = rdflib.URIRef("https://example.org/kitchen#Vegetable")


@pytest.mark.parametrize(
    ("method", "encoding"), [("GET", "urlencoded"), ("POST", "urlencoded"), ("POST", "postdirectly")]
)
def test_sparqlwrapper_is_served_by_each_method(server, method, encoding):
    client = wrapper.SPARQLWrapper(f"{server.url}/sparql")
    client.setMethod(method)
    client.setRequestMethod(encoding)

    def converted(query, form):
        client.setQuery(query)
        client.setReturnFormat(form)
        return client.queryAndConvert()

    assert converted(LABEL, wrapper.JSON)["results"]["bindings"][0]["label"]["value"] == "vegetable"
    assert converted(LABEL, wrapper.XML).getElementsByTagName("literal")[0].firstChild.data == "vegetable"
    assert converted(LABEL, wrapper.CSV) == b"label\r\nvegetable\r\n"
    assert converted("ASK { ?s ?p ?o }", wrapper.JSON)["boolean"] is True
    assert str(converted(GRAPH, wrapper.RDFXML).value(VEGETABLE, rdflib.RDFS.label)) == "vegetable"


@pytest.mark.parametrize("method", ["GET", "POST", "POST_FORM"])
def test_rdflib_uses_it_as_a_store(server, method):
    graph = rdflib.Graph(SPARQLStore(f"{server.url}/sparql", method=method))
    assert str(graph.value(VEGETABLE, rdflib.RDFS.label)) == "vegetable"
    assert [str(row.label) for row in graph.query(LABEL)] == ["vegetable"]
    assert len(graph.query(GRAPH).graph) == 1


@pytest.mark.parametrize("media_type", ["text/turtle", "application/n-triples", "application/ld+json"])
def test_a_graph_comes_in_the_syntax_asked_for(server, media_type):
    reply = server.get("/sparql", params={"query": GRAPH}, headers={"Accept": media_type})
    assert reply.headers["content-type"].startswith(media_type)
    assert (VEGETABLE, rdflib.RDFS.label, None) in rdflib.Graph().parse(data=reply.text, format=media_type)


@pytest.mark.parametrize(
    ("status", "method", "options"),
    [
        (400, "GET", {}),
        (400, "GET", {"params": {"query": "SELECT"}}),
        (400, "GET", {"params": {"query": ["ASK {}", "ASK {}"]}}),
        (400, "GET", {"params": {"query": "ASK {}", "default-graph-uri": "urn:other"}}),
        (400, "GET", {"params": {"query": "ASK FROM <urn:other> {}"}}),
        (400, "GET", {"params": {"query": "ASK { SERVICE SILENT <urn:other> {} }"}}),
        (400, "POST", {"data": {"query": "LOAD <urn:other>"}}),
        (400, "POST", {"content": b"ASK {} #\xff", "headers": {"Content-Type": "application/sparql-query"}}),
        (403, "POST", {"data": {"update": "DROP ALL"}}),
        (403, "POST", {"content": "DROP ALL", "headers": {"Content-Type": "application/sparql-update"}}),
        (405, "PUT", {"params": {"query": "ASK {}"}}),
        (406, "GET", {"params": {"query": "ASK {}"}, "headers": {"Accept": "image/png"}}),
        (413, "POST", {"data": {"query": "ASK {} #" + "x" * 2**21}}),
        (415, "POST", {"content": "ASK {}", "headers": {"Content-Type": "text/plain"}}),
    ],
)
def test_status_codes(server, status, method, options):
    assert server.request(method, "/sparql", **options).status_code == status


def test_clients_that_give_up_free_the_workers(server):
    runaway = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"
    for _ in range(5):
        with pytest.raises(httpx.ReadTimeout):
            server.get("/sparql", params={"query": runaway}, timeout=httpx.Timeout(10, read=0.2))
    assert server.get("/sparql", params={"query": "ASK {}"}, timeout=20).json()["boolean"]


def test_a_query_sees_every_decision_before_it_and_every_rebuild(server, tmp_path):
    def holds(pattern):
        return server.post("/sparql", data={"query": f"ASK {{ {pattern} }}"}).json()["boolean"]

    added = "?class rdfs:label 'green stick'@en"
    assert not holds(added)
    server.act("classes", edit="add", label="green stick")
    assert holds(added)

    glossary = tmp_path / "glossary.txt"
    glossary.write_text("kohlrabi\n")
    server.project.build(glossary=glossary)
    assert holds(f"{added} . ?other rdfs:label 'kohlrabi'@en")
    server.project.undo()
    assert not holds(added)
    assert server.read("concept", name="kohlrabi")["origin"] == "glossary"
