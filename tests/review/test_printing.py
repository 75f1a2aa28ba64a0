import polars as pl

from ontogrow.cli.printing import print_rows


def test_a_shortened_table_fits_its_width_and_other_formats_stay_whole(capsys):
    rows = pl.DataFrame({"class": ["wok"], "definition": ["A wok is a round pan. " * 20]})
    print_rows(rows, "table", shorten=True)
    *_, line = capsys.readouterr().out.splitlines()
    assert (len(line), line[:3], line[-1]) == (120, "wok", "…")
    print_rows(rows, "tsv", shorten=True)
    assert capsys.readouterr().out.count("round pan") == 20
