import gzip
import subprocess
import sys

import polars as pl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ontogrow.corpus.glossaries import read_glossary
from ontogrow.corpus.spreadsheets import format_table, read_table
from ontogrow.errors import InputError

PLAIN = "verb\tobject\nsauté\tolive oil\nchop\tleek\n"


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN,
        PLAIN.replace("\t", ", "),
        ("sep=;\r\n" + PLAIN.replace("\t", ";").replace("\n", ";;\r\n")).encode("cp1252"),
        PLAIN.encode("utf-16"),
        gzip.compress(PLAIN.encode("utf-8-sig"), mtime=0),
        'My pairs,,\n\n" Object ",Note,VERB\n"olive oil","a, b", sauté \n,,\nleek,,chop',
        f"```tsv\n{PLAIN}verb\tobject\n```\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(save, saved):
    table = read_table(save("a.csv", saved), ["verb", "object"], ["source_verb"])
    assert table.drop("line").rows() == [("sauté", "olive oil", ""), ("chop", "leek", "")]


def test_lines_are_those_of_the_file(save):
    table = read_table(save("a.csv", 'Title\nverb,object\n\nchop,"a\nb"\nfry,c\n'), ["verb"])
    assert table["line"].to_list() == [4, 6]


@pytest.mark.parametrize("objects", [['"big pan', "leek", '9"'], ['"big" pan', "leek"], ['"open', "leek"]])
def test_stray_quote_marks_in_tsv_are_text(save, objects):
    path = save("a.tsv", "verb\tobject\n" + "".join(f"use\t{name}\n" for name in objects))
    assert read_table(path, ["object"])["object"].to_list() == objects


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ("verb,noun\nchop,leek\n", "no column named `object`"),
        ("verb,object,Object\n", "two `object` columns"),
        ("verb,object\nchop,salt, pepper\n", "line 2 has more cells"),
        ('verb,object\nchop,"leek\nfry,egg\n', "line 2 has a stray quote"),
    ],
)
def test_an_ambiguous_table_is_refused(save, saved, message):
    with pytest.raises(InputError, match=f"a.csv: .*{message}"):
        read_table(save("a.csv", saved), ["verb", "object"])


def test_a_missing_table_is_an_error(tmp_path):
    with pytest.raises(InputError, match="cannot be opened"):
        read_table(tmp_path / "a.csv", ["verb"])


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("a.txt", "'nduja\n\n pots, pans \n'nduja\n"),
        ("a.tsv", "Term\n'nduja\npots, pans\n"),
        ("a.csv", '\'nduja\n"pots, pans"\n'),
        ("a.csv", 'Glossary\nid,term\n1,\'nduja\n2,"pots, pans"\n'),
    ],
)
def test_glossaries(save, name, saved):
    assert read_glossary(save(name, saved)) == ["'nduja", "pots, pans"]


def test_term_can_be_a_term(save):
    terms = ["bond", "term", "term, fixed", "yield"]
    assert read_glossary(save("a.txt", "\n".join(terms))) == terms


def test_a_table_without_a_term_column_is_no_glossary(save):
    with pytest.raises(InputError, match="no column named `term`"):
        read_glossary(save("a.csv", "name,definition\nleek,a vegetable\n"))


def test_formulas_are_neutralised_and_numbers_are_not():
    frame = pl.DataFrame(
        {"a": ["=1+1", "-5", "x\ty\nz"], "b": [-0.5, None, 1.0], "c": [["@a", "b"], [], None]}
    )
    assert format_table(frame, "tsv") == "a\tb\tc\n'=1+1\t-0.5\t'@a|b\n-5\t\t\nx y z\t1.0\t\n"


@pytest.mark.parametrize("kind", ["csv", "tsv"])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(*[st.text("é1'\"=-@,;|", min_size=1)] * 2), max_size=4))
def test_our_own_tables_read_back(save, kind, rows):
    frame = pl.DataFrame(rows, schema={"verb": pl.String, "object": pl.String}, orient="row")
    path = save(f"a.{kind}", format_table(frame, kind))
    assert read_table(path, ["verb", "object"]).drop("line").rows() == rows


def test_the_writer_imports_nothing_heavy():
    code = "import sys, ontogrow.corpus.spreadsheets; print({'polars', 'chardet'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
