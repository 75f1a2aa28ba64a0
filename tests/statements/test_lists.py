"""`part of` from lists and headings, read from Markdown."""

import polars as pl
import pytest

from ontogrow.corpus.reading import list_files, read
from ontogrow.syntax.extraction.extract import extract
from ontogrow.tables import MARKS

PUMP = "casing < pump; impeller < pump; shaft < pump"
ITEMS = "\n\n- an impeller\n- a casing\n- a shaft\n"
LABELLED = (
    "\n\n- Impeller: throws the liquid outward.\n- Casing: collects it.\n- Shaft: turns the impeller.\n"
)
SECTIONS = "\n\n### Impeller\n\nIt turns.\n\n### Casing\n\nIt is heavy.\n\n### Shaft\n\nIt is long.\n"


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "A pump consists of:" + ITEMS, PUMP),
        ("en", "A pump is made up of the following:" + ITEMS, PUMP),
        ("en", "A pump has three main parts:" + LABELLED, PUMP),
        ("en", "Pumps are simple. The components of a pump are:" + ITEMS, PUMP),
        ("en", "Each pump includes the following components:" + ITEMS, PUMP),
        ("en", "The pump's main parts are as follows:" + ITEMS, PUMP),
        ("en", "## Pump Components" + SECTIONS + "\n## Valves\n\n### Stem\n", PUMP),
        ("en", "## Parts of a pump" + ITEMS, PUMP),
        ("en", "# Pump\n\nIt is small.\n\n## Components" + SECTIONS, PUMP),
        ("en", "A pump does not need these parts:" + ITEMS, ""),
        ("en", "The parts of a pump can suffer these faults:\n\n- corrosion\n- erosion\n", ""),
        ("en", "Fuels include:\n\n- diesel\n- kerosene\n", ""),
        ("en", "## Types of pump\n\n- gear pump\n- piston pump\n", ""),
        ("fr", "Un vélo se compose de :\n\n- un cadre\n- une selle\n", "cadre < vélo; selle < vélo"),
        ("fr", "## Les composants du vélo\n\n- le cadre\n- la selle\n", "cadre < vélo; selle < vélo"),
        ("it", "La casa è composta da:\n\n- un tetto\n- una scala\n", "scala < casa; tetto < casa"),
    ],
)  # fmt: skip
def test_listed_parts(tmp_path, lang, text, expected):
    (tmp_path / "page.md").write_text(text, encoding="utf-8")
    (document,) = read(list_files([tmp_path])[0])
    rows = [(1, *mark, document.text[mark.start : mark.end]) for mark in document.marks]
    found = extract([(1, document.text)], lang, None, pl.DataFrame(rows, MARKS, orient="row"))["assertions"]
    parts = found.filter(pl.col("pattern").is_in(["list", "heading"])).select("subject", "object").rows()
    assert "; ".join(sorted(f"{part} < {whole}".lower() for part, whole in parts)) == expected
