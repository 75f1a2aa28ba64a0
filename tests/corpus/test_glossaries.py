"""Glossaries in each form, and workbooks."""

import io

import openpyxl
import pytest

from ontogrow.corpus.glossaries import glossary_table
from ontogrow.corpus.spreadsheets import read_table
from ontogrow.errors import InputError

ROWS = [("valve", "A device.", [], []), ("gate valve", None, ["sluice valve", "1,2-gate"], ["valve"])]
TBX = """<{root} type="TBX" xml:lang="en"><text><body>
<{entry} id="c1"><descrip type="definition">A device.</descrip>
  <{section} xml:lang="en-GB"><{group}><term>valve</term></{group}></{section}>
  <{section} xml:lang="fr"><{group}><term>vanne</term></{group}></{section}></{entry}>
<{entry} id="c2"><descrip type="superordinateConceptGeneric" target="c1"/><{section} xml:lang="en">
  <{group}><term>sluice valve</term></{group}>
  <{group}><term>gate valve</term>
    <termNote type="administrativeStatus">preferredTerm-admn-sts</termNote></{group}>
  <{group}><term>1,2-gate</term></{group}>
  <{group}><term>slide</term>
    <termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></{group}>
</{section}></{entry}></body></text></{end}>"""
TBX_2008 = TBX.format(root="martif", end="martif", entry="termEntry", section="langSet", group="tig")
TBX_2019 = TBX.format(
    root='tbx xmlns="urn:iso:std:iso:30042:ed-2"',
    end="tbx",
    entry="conceptEntry",
    section="langSec",
    group="termSec",
)


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.csv",
            "Term,Definition,Synonyms,Parent\nvalve,A device.,,\n"
            'gate valve,,"sluice valve, 1,2-gate",valve\n',
        ),
        (
            "a.tsv",
            "parent\tterm\tsynonyms\tdefinition\n\tvalve\t\tA device.\nvalve\tgate valve\tsluice valve\n"
            "\tgate valve\t1,2-gate|gate valve\n",
        ),
        (
            "a.md",
            "| term | definition | synonyms | parent |\n|---|---|---|---|\n| valve | A device. | | |\n"
            "| gate valve | | sluice valve; 1,2-gate | valve |\n",
        ),
        (
            "a.xlsx",
            workbook(
                [["Read me"]],
                [
                    ["Pumps"],
                    [],
                    ["Term", "Definition", "Synonyms", "Parent"],
                    ["valve", "A\ndevice."],
                    ["gate valve", None, "sluice valve\n1,2-gate", "valve"],
                ],
            ),
        ),
        ("a.tbx", TBX_2008),
        ("a.xml", TBX_2019),
    ],
    ids=lambda value: value[:6] if isinstance(value, str) else "",
)
def test_every_form_gives_the_same_glossary(save, name, content):
    assert glossary_table(save(name, content), "en").rows() == ROWS


def test_a_termbase_is_read_in_the_projects_language(save):
    assert glossary_table(save("a.tbx", TBX_2008), "fr").rows() == [("vanne", None, [], [])]
    with pytest.raises(InputError, match="only in en, fr"):
        glossary_table(save("a.tbx", TBX_2008), "it")


def test_a_list_may_have_bullets_and_definitions(save):
    table = glossary_table(
        save("a.md", "# Terms of ours\n- **valve**: A device.\n- pump – A machine.\n- seal\n"), "en"
    )
    assert table.select("term", "definition").rows() == [
        ("valve", "A device."),
        ("pump", "A machine."),
        ("seal", None),
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "level 1,level 2\nvalve,\nvalve,gate valve\npump,\n", "no column named `term`"),
        ("a.txt", "valve;A device\npump;A machine\n", "no column named `term`"),
        ("a.xlsx", workbook([["name", "gloss"], ["valve", "A device"]]), "no column named `term`"),
        ("a.txt", TBX_2008, "markup"),
        ("a.txt", '{\n "terms": [\n  "valve"\n ]\n}\n', "markup"),
        (
            "a.txt",
            "The mechanic inspects the pump every week and then replaces the gasket of the main valve.",
            "sentences",
        ),
        ("a.ttl", "<a> <b> <c> .", "cannot be a .ttl"),
        ("a.xml", "<terms/>", "not TBX"),
    ],
    ids=range(8),
)
def test_what_is_no_glossary_is_refused(save, name, content, cause):
    with pytest.raises(InputError, match=cause):
        glossary_table(save(name, content), "en")


def test_a_workbook_is_a_table_with_its_own_row_numbers(save):
    path = save(
        "a.xlsx",
        workbook([["Decisions"], [], ["Item", "Verdict"], ["leek", "accept", "a note"], [], [7, "reject"]]),
    )
    assert read_table(path, ["item", "verdict"]).rows() == [("leek", "accept", 4), ("7", "reject", 6)]


def test_a_workbook_of_documents(results):
    records = results("a.xlsx", workbook([["id", "text"], ["a", "Chop it."]], [["Text"], ["Fry it."]]))
    assert [(each.name, each.text) for each in records] == [("a", "Chop it."), ("a.xlsx:2", "Fry it.")]
    (whole,) = results("b.xlsx", workbook([["Step", "What to do"], [1, "Chop it."]]))
    assert (whole.name, whole.text) == ("b.xlsx", "Step\nWhat to do\nChop it.")
