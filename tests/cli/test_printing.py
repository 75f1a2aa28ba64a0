import sys

import polars as pl

from ontogrow.cli.printing import opened, print_rows

ROWS = pl.DataFrame(
    {
        "class": ["wok"],
        "iri": ["https://example.org/ontology#Wok"],
        "definition": ["A wok is a round pan. " * 20],
    }
)


def test_a_table_on_a_terminal_gives_up_its_details_and_then_shortens_its_prose(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "60")
    print_rows(ROWS, "table", shorten=True, details=["iri"])
    printed = capsys.readouterr()
    assert printed.out.splitlines()[2:] == ["wok    A wok is a round pan. A wok is a round pan. A wok is…"]
    assert "no room for these columns: iri." in printed.err

    print_rows(ROWS.with_columns(definition=pl.lit("A pan.")), "table", shorten=True, details=["iri"])
    assert "#Wok" in capsys.readouterr().out
    print_rows(ROWS, "table")
    wrapped = capsys.readouterr().out
    assert (wrapped.count("round"), max(map(len, wrapped.splitlines()))) == (20, 60)


def test_a_table_in_a_pipe_is_whole(capsys):
    print_rows(ROWS, "table", shorten=True, details=["iri"])
    *_, line = capsys.readouterr().out.splitlines()
    assert line.split(maxsplit=2) == [text.strip() for text in ROWS.row(0)]


def test_a_log_names_each_step_of_a_build_once(project, capsys):
    with opened(project.path) as shown:
        shown.build(wordnet=False, jobs=1)
    steps = capsys.readouterr().err.splitlines()
    assert "Arranging classes..." in steps
    assert len(steps) == len(set(steps))
