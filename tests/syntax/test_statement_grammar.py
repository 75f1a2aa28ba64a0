"""The rules for statements, on parses written by hand."""

import pytest

from ontogrow.tables import ClauseCue, NounCue


@pytest.mark.parametrize(
    ("lang", "parse", "expected"),
    [
        pytest.param(
            "en",
            "ore/NN/nsubjpass/2 is/BE/auxpass/2/be melted/VBN/ROOT/2/melt "
            "by/ADP/agent/2 furnaces/NNS/pobj/3/furnace",
            ["furnace melt ore"],
            id="a passive is turned",
        ),
        pytest.param(
            "en",
            "ore/NN/nsubjpass/2 is/BE/auxpass/2/be melted/VBN/ROOT/2/melt "
            "in/ADP/prep/2 furnaces/NNS/pobj/3/furnace",
            [],
            id="a passive lends its subject to no active verb",
        ),
        pytest.param(
            "en",
            "fans/NNS/nsubj/1/fan try/VBP/ROOT/1 to/PART/aux/3 cool/VB/xcomp/1 engines/NNS/dobj/3/engine",
            [],
            id="an attempt is no fact",
        ),
        pytest.param(
            "en",
            "fans/NNS/nsubj/1/fan serve/VBP/ROOT/1 to/PART/aux/3 cool/VB/xcomp/1 engines/NNS/dobj/3/engine",
            ["fan cool engine"],
            id="a function is",
        ),
        pytest.param(
            "fr",
            "banques/FEMS/nsubj/3/banque et/CCONJ/cc/3 caisses/FEMS/nsubj/3/caisse vendent/FIN/ROOT/3/vendre "
            "les/DET/det/5 actions/FEMS/obj/3/action",
            ["banque vendre action", "caisse vendre action"],
            id="a second subject is a conjunct",
        ),
    ],
)
def test_assertions(parsed, lang, parse, expected):
    rows = parsed(parse, lang)["assertions"].select("subject", "predicate", "object").rows()
    assert [" ".join(row) for row in rows] == expected


def test_cues_record_what_the_statement_leaves_out(parsed):
    (row,) = parsed(
        "this/DET/det/1 nozzle/NN/nsubj/2 turned/VBD/ROOT/2/turn pressure/NN/dobj/2 "
        "into/ADP/prep/2 speed/NN/pobj/4"
    )["assertions"].to_dicts()
    assert ClauseCue(row["clause_cues"]) == ClauseCue.PAST | ClauseCue.CONTINUED | ClauseCue.DIRECTED
    assert (NounCue(row["subject_cues"]), row["object_cues"]) == (NounCue.POINTED, 0)
