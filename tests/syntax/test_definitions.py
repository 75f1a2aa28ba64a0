"""Definitions, synonyms and stated kinds, through the real parsers."""

from pathlib import Path

import polars as pl
import pytest

from ontogrow.corpus.reading import Source, read
from ontogrow.pipeline.parsing import parse_batch
from ontogrow.pipeline.stamps import code_stamp
from ontogrow.syntax.extraction.extract import extract

CASES = pl.read_csv(Path(__file__).with_name("cases") / "definitions.tsv", separator="\t", quote_char=None)


def found(table, text, *columns, lang="en"):
    return extract([(1, text)], lang, None)[table].select(columns).rows()


@pytest.fixture
def markdown(tmp_path):
    def tables(text):
        (tmp_path / "page.md").write_text(text, encoding="utf-8")
        (page,) = read(Source(tmp_path / "page.md", "page.md"))
        return parse_batch("en", None, code_stamp("syntax", "languages"), [(1, (page.text, page.marks))])

    return tables


@pytest.mark.parametrize("lang", ["en", "fr", "it"])
def test_each_sentence_defines_its_term_or_nothing(lang):
    cases = CASES.filter(lang=lang).with_row_index("doc")
    tables = extract(cases.select("doc", "sentence").rows(), lang, None)
    for doc, _, sentence, term, kind in cases.rows():
        rows = tables["defining"].filter(doc=doc)
        read_as = [(phrase.lower(), head or "-") for phrase, head in rows["phrase", "kind_head"].rows()]
        assert read_as == ([] if term == "-" else [(term, kind)]), sentence
        assert tables["hyponyms"].filter(doc=doc).height == (kind != "-"), sentence


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "The patella, or kneecap, is a bone.", [("patella", "kneecap")]),
        (
            "en",
            "A check valve, also called a non-return valve, stops backflow.",
            [("check valve", "non-return valve")],
        ),
        ("en", "A PersistentVolumeClaim (PVC) asks for storage.", [("PersistentVolumeClaim", "PVC")]),
        ("en", "We use NPV (net present value) here.", [("net present value", "NPV")]),
        ("en", "The firm raised its return on equity (ROE).", [("return on equity", "ROE")]),
        ("en", "It runs on Amazon Web Services (AWS).", [("Amazon Web Services", "AWS")]),
        ("fr", "La rotule, ou patella, est un os du genou.", [("rotule", "patella")]),
        ("it", "La rotula, o patella, è un osso del ginocchio.", [("rotula", "patella")]),
        ("en", "Use steel, brass, or copper, whichever is cheaper.", []),
        ("en", "Hair loss can result from age, or the influence of hormones.", []),
        ("en", "The pump was sold in the capital (UK).", []),
    ],
)
def test_synonyms(lang, text, expected):
    assert found("synonyms", text, "phrase", "synonym", lang=lang) == expected


@pytest.mark.parametrize(
    ("lang", "text", "parent", "children"),
    [
        (
            "en",
            "There are two types of clutch: friction clutches and dog clutches.",
            "clutch",
            "friction clutch, dog clutch",
        ),
        (
            "en",
            "There are two types of muscle: striated and smooth.",
            "muscle",
            "striated muscle, smooth muscle",
        ),
        (
            "en",
            "Granite, basalt and obsidian are igneous rocks.",
            "igneous rock",
            "granite, basalt, obsidian",
        ),
        (
            "en",
            "Drivers include electric motors and steam turbines.",
            "driver",
            "electric motor, steam turbine",
        ),
        ("en", "The planet Mars has two moons.", "planet", "Mars"),
        (
            "fr",
            "Il existe deux types de frein : les freins à disque et les freins à tambour.",
            "frein",
            "frein à disque, frein à tambour",
        ),
        (
            "it",
            "Esistono due tipi di freno: i freni a disco e i freni a tamburo.",
            "freno",
            "freno a disco, freno a tamburo",
        ),
    ],
)
def test_listed_kinds(lang, text, parent, children):
    assert found("hyponyms", text, "child", "parent", lang=lang) == [
        (c, parent) for c in children.split(", ")
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A firm's inventory is the supply of goods that it holds for sale.", {"inventory": "supply"}),
        ("Lighthouse is a general purpose, web-based interface for pumps.", {"lighthouse": "interface"}),
        ("The lungs are large, paired organs that take in air.", {"lung": "organ"}),
        ("A cyclin is one of a group of proteins that time the cell cycle.", {"cyclin": "protein"}),
        ("The mandible forms the jaw and is a bone of the skull.", {"mandible": "bone"}),
        ("The act banned insider trading, the use of facts that are secret.", {"insider trading": "use"}),
        ("A program that copies itself, a virus can destroy files.", {"virus": "program"}),
        (
            "The rate that the bank charges its members is called the discount rate.",
            {"discount rate": "rate"},
        ),
        ("One type of pump is the screw pump.", {"screw pump": "pump"}),
        ("Another tool is the lathe.", {"lathe": "tool"}),
        ("Density is the mass per unit volume of a substance.", {}),
        ("The yield is the change in price divided by the first price.", {}),
        ("We define a magnetic field to represent magnetic forces.", {}),
        (
            "Because of these features of a bond contract, the secondary market for bonds needs a broker.",
            {},
        ),
        ("Light reaches special cells in the retina called rods.", {"rod": "cell"}),
        ("The planets are much larger, distances between them are much greater.", {}),
        ("Customization is the opposite of mass production.", {}),
        ("Rest follows each cycle, which means the valves are closed.", {}),
        ("If a pod uses this class, a disk is created.", {}),
        ("Flap\nA wing that has a flap is the best way to land slowly.", {}),
        ("Job controller: Watches for objects that represent tasks.", {}),
    ],
)
def test_the_kind_that_a_sentence_states(text, expected):
    rows = found("hyponyms", text, "child", "parent")
    assert {child.lower(): parent.split(" of ")[0].split()[-1] for child, parent in rows} == expected


def test_only_the_name_of_one_thing_is_named():
    text = "Titan is a moon of Saturn. A CronJob is an object that starts Jobs."
    assert found("defining", text, "phrase", "named") == [("Titan", True), ("CronJob", False)]


def test_a_sign_stays_with_its_name():
    assert found("mentions", "The team uses C#, and the client uses C++.", "role", "object")[1::2] == [
        ("object", "C#"),
        ("object", "C++"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        (
            "# Plant\n\n## Types of valves\n\n### Gate valve\n\nOpen "
            "it.\n\n#### Spare parts\n\n### Globe valve\n\n## Pipes\n"
        ),
        (
            "We fit two kinds of valves:\n\n- Gate valve: it "
            "isolates the pump.\n- Globe valve: it sets the flow.\n"
        ),
        "Choose what kind of valve you want.\n\nThe types are:\n\n- gate valve\n- globe valve\n",
    ],
)
def test_kinds_under_a_heading_or_a_lead_in(markdown, text):
    rows = markdown(text)["hyponyms"].select(pl.col("child", "parent").str.to_lowercase()).rows()
    assert rows == [("gate valve", "valve"), ("globe valve", "valve")]


def test_parts_and_steps_are_no_kinds(markdown):
    text = (
        "A pump has three parts:\n\n- casing\n- shaft\n\n## "
        "Valves\n\n### How to fit them\n\n### Seats\n\n### Stems\n"
    )
    assert markdown(text)["hyponyms"].is_empty()


def test_a_term_above_its_description(markdown):
    tables = markdown(
        "# Glossary\n\n## Aileron\n\nA hinged surface that controls roll.\n\nNote: a pilot checks it daily.\n"
    )
    rows = tables["defining"].join(tables["sentences"], on=["doc", "sentence"])
    assert rows.select(pl.col("phrase").str.to_lowercase(), "kind", "text").rows() == [
        ("aileron", "hinged surface", "A hinged surface that controls roll.")
    ]
