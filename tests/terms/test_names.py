import pytest

from ontogrow.languages.heads import head_phrases, head_word

SKY = (
    "Jupiter is a planet that has many moons. Probes have visited Jupiter twice. "
    "Edwin Hubble was an astronomer who measured galaxies. The astronomer Edwin Hubble lived in Pasadena. "
    "A Deployment manages ReplicaSets. The ReplicaSet replaces the failed containers. "
    "Sertoli cells support the sperm. The doctor prescribes vitamin C."
)


@pytest.fixture(scope="module")
def terms(terms_of):
    return terms_of(SKY)


@pytest.mark.parametrize(
    ("sentence", "phrase", "head"),
    [
        ("The doctor prescribes vitamin C for the patient.", "vitamin C", "vitamin"),
        ("The vaccine prevents hepatitis B in children.", "hepatitis B", "hepatitis"),
        ("The drug treats multiple myeloma.", "multiple myeloma", "myeloma"),
        ("The drug treats multiple tumours.", "tumour", "tumour"),
        ("The vaccine activates the T-cells.", "T-cell", "t-cell"),
        ("The virus infects T cells.", "T cell", "cell"),
        ("The administrator installs IBM DB2.", "IBM DB2", "db2"),
        ("The student applies Ohm's law.", "Ohm's law", "law"),
        ("A Deployment runs. You can delete Deployments.", "Deployment", "deployment"),
    ],
)
def test_a_kind_is_a_whole_mention_and_a_term(describe, sentence, phrase, head):
    features, tables = describe(sentence)
    objects = tables["mentions"].filter(role="object")
    assert objects.select("object", "head", "named").rows() == [(phrase, head, False)]
    assert features.filter(term=phrase).select("nominal", "individual").rows() == [(True, False)]


def test_a_designator_is_no_head():
    assert head_word("vitamin B12", "en") == "vitamin"
    assert head_phrases("chronic hepatitis B", "en") == ["chronic hepatitis", "hepatitis B", "hepatitis"]


def test_a_name_with_a_stated_kind_can_be_an_individual(terms):
    assert terms["Jupiter"]["individual"] and terms["Jupiter"]["nominal"]


@pytest.mark.parametrize("kind", ["Deployment", "ReplicaSet", "Sertoli cell", "vitamin C"])
def test_a_named_kind_is_no_individual(terms, kind):
    assert terms[kind]["nominal"] and not terms[kind]["individual"]


@pytest.mark.parametrize(
    ("name", "reason"), [("Edwin Hubble", "a person"), ("Pasadena", "what kind of thing")]
)
def test_people_and_unexplained_names_stay_out(terms, name, reason):
    assert (terms[name]["status"], terms[name]["nominal"]) == ("candidate", False)
    assert reason in terms[name]["reason"]


def test_a_decision_admits_a_person_as_an_individual(terms_of, decide):
    person = terms_of(SKY, decisions=decide(["Edwin Hubble"]))["Edwin Hubble"]
    assert person["nominal"] and person["individual"]


@pytest.mark.parametrize("name", ["node-b", "spec.replicas field", "endPort field"])
def test_a_placeholder_or_a_field_stays_out_though_the_text_says_what_it_is(terms_of, name):
    term = terms_of(f"The {name} is a setting that limits the service. The service reads the {name}.")[name]
    assert term["status"] == "candidate" and "identifier" in term["reason"]


def test_a_listed_type_is_a_class_under_its_own_spelling(terms_of):
    terms = terms_of(
        "There are three types of service:\n\n- ClusterIP: Exposes the service inside the cluster.\n"
        "- NodePort: Exposes the service on each node.\n- ExternalName: Maps the service to a name.\n\n"
        "ClusterIP is the default. The proxy watches the cluster IP. A NodePort opens a port on each node."
    )
    for kind in ("ClusterIP", "NodePort"):
        assert (terms[kind]["status"], terms[kind]["individual"]) == ("proposed", False)


def test_an_identifier_is_no_class(terms_of):
    setting = terms_of("The client reads maxRetries at the start. You can raise maxRetries.")["maxRetries"]
    assert setting["individual"] and setting["status"] == "candidate"
