"""The fast engine against stock spaCy, on the real models."""

import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import polars as pl
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

from ontogrow.errors import InputError
from ontogrow.models.catalogue import models_for
from ontogrow.models.downloads import spacy_model
from ontogrow.syntax.engine import conversion, fast, transitions
from ontogrow.syntax.engine.architecture import is_supported
from ontogrow.syntax.engine.network import Network
from ontogrow.syntax.engine.stock import StockParser, load_pipeline, token_table
from ontogrow.syntax.engine.tokens import TOKENS
from ontogrow.syntax.parser import load_parser, open_pipeline

TEXTS = {
    "en": [
        "Chop the onions, then fry them in 2 tbsp. of extra-virgin olive oil at 180°C (356°F).",
        "There's a valve that the crew can't reach. Let's say we're gonna replace it; y'all ain't ready.",
        "Which shelf did you put the mice on? A report arrived yesterday that nobody had read.",
        "Dr. Okafor's U.S.-based firm paid $3.5m, e.g. for the colour at https://example.org/a?b=1 :)",
        "“The geese were better fed,” she said... but I'd hardly know — X marks the NOUN.",
        " Two  spaces,\ta tab,\xa0a hard space \nand a line break.  ",
        "there",
        "is",
    ],
    "fr": [
        "L'éolienne qu'ils ont installée aujourd'hui produit-elle 3,5 MW à Saint-Étienne ?",
        "M. Dupont, vice-président des États-Unis d'Europe, fait du hip-hop au rez-de-chaussée.",
        "« Faites revenir les oignons », a-t-il dit. Les chevaux furent pansés jusqu’à 18h30, etc.",
        "Un anti-inflammatoire, un arc-en-ciel et des non-fumeurs\xa0: c'est-à-dire n°12…",
    ],
    "it": [
        "Il debitore che non esegue esattamente la prestazione è tenuto al risarcimento (art. 1218).",
        "L'azienda dell’ing. Rossi gliel'ha venduto per un po' più di 3.000 €. Perché no?",
        "Tritate le cipolle e fatele appassire nell'olio;  poi aggiungetevi i pomodori, ecc.",
    ],
}
TREEBANKS = {"en": "en_ewt", "fr": "fr_gsd", "it": "it_isdt"}
every_language = pytest.mark.parametrize("lang", TEXTS)


def folder_of(lang):
    return spacy_model(models_for(lang).parser)


@cache
def stock(lang):
    return load_pipeline(folder_of(lang))


def prose(lang, sentences):
    return " ".join(random.Random(0).choices(TEXTS[lang], k=sentences))


def assert_as_stock(table, lang, texts, share=1.0):
    expected = token_table(stock(lang).pipe(texts))
    assert_frame_equal(table["piece", "start", "text"], expected["piece", "start", "text"])
    # Sums in another order may tip a near tie, so large samples allow for a few.
    assert (table.drop("sentence") == expected.drop("sentence")).mean().min_horizontal().item() >= share
    assert (table["sentence"].diff() == expected["sentence"].diff()).mean() >= share


def by_piece(table):
    relative = table.with_columns(
        head=pl.col("start").gather("head"),
        sentence=pl.col("sentence") - pl.col("sentence").min().over("piece"),
    )
    return [piece.rows() for piece in relative.partition_by("piece", include_key=False)]


@every_language
def test_every_column_is_as_in_stock_spacy(lang):
    parser = load_parser(lang)
    table = parser.parse(TEXTS[lang])
    assert isinstance(parser, fast.FastParser)
    assert table.schema == TOKENS
    assert_as_stock(table, lang, TEXTS[lang])


@every_language
def test_treebank_text_is_parsed_as_by_stock_spacy(lang, shared):
    lines = (
        (shared / "data" / "treebanks" / f"{TREEBANKS[lang]}-ud-dev.conllu").read_text("utf-8").split("\n")
    )
    sentences = [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")][:400]
    texts = [" ".join(sentences[start : start + 20]) for start in range(0, 400, 20)]
    assert_as_stock(load_parser(lang).parse(texts), lang, texts, share=0.999)


@every_language
def test_special_cases_between_punctuation_are_analysed_as_in_stock_spacy(lang):
    cases = random.Random(0).sample(sorted(stock(lang).tokenizer.rules), 200)
    texts = [f"({case}), {case}-a {case}" for case in cases]
    assert_as_stock(load_parser(lang).parse(texts), lang, texts, share=0.999)


FRAGMENTS = [*".,-'’\"()/:;?$%°…0159aAéÉlßЖ中😀", "l'", "anti", "n't", "'s", "km", "e.g.", "www.", "." * 20]


@every_language
@given(st.lists(st.lists(st.sampled_from(FRAGMENTS), min_size=1).map("".join) | st.text(), max_size=8))
def test_any_text_is_split_as_in_stock_spacy(lang, texts):
    expected = [(n, t.idx, t.text) for n, text in enumerate(texts) for t in stock(lang).tokenizer(text)]
    assert load_parser(lang).parse(texts)["piece", "start", "text"].rows() == expected


@every_language
def test_a_parse_does_not_depend_on_its_batch(lang):
    parser = load_parser(lang)
    texts = [*TEXTS[lang], prose(lang, 40)]
    alone = [by_piece(parser.parse([text]))[0] for text in texts]
    assert by_piece(parser.parse(texts)) == alone
    assert by_piece(parser.parse(texts[::-1])) == alone[::-1]


def test_the_networks_give_the_same_bits_wherever_a_text_falls_in_a_batch(monkeypatch):
    """Equal parses would miss a difference in rounding, which tips one decision in millions."""
    seen, choose = [], Network.choose

    def record(network, hidden, context, penalty):
        feed = {"hidden": hidden, "context": context, "penalty": penalty}
        seen.append((hidden[-9:].tobytes(), network._scorer.run(None, feed)[0][-1].tobytes()))
        return choose(network, hidden, context, penalty)

    monkeypatch.setattr(Network, "choose", record)
    firsts = set()
    for others in (0, 1, 2, 7, 101):
        seen.clear()
        open_pipeline(folder_of("en")).parse([f"w{n}" for n in range(others)] + TEXTS["en"][:1])
        firsts.add(seen[0])
    assert len(firsts) == 1


def test_wrong_guesses_at_sentence_starts_leave_the_parse_alone(monkeypatch):
    texts = [prose("en", 30)]
    monkeypatch.setattr(transitions, "LANE", 3)
    monkeypatch.setattr(fast.FastParser, "_guess_sentence_starts", lambda _, types: types >= 0)
    assert_as_stock(load_parser("en").parse(texts), "en", texts)


def test_a_long_text_takes_far_fewer_steps_than_it_has_tokens(monkeypatch):
    steps, choose = [], Network.choose
    monkeypatch.setattr(Network, "choose", lambda *arguments: steps.append(1) or choose(*arguments))
    tokens = len(load_parser("en").parse([prose("en", 600)]))
    assert len(steps) < tokens / 4


def test_memory_is_bounded_and_forgetting_changes_nothing(monkeypatch):
    parser = open_pipeline(folder_of("en"))
    texts = [f"Part a{n} holds part b{n}." for n in range(200)]
    expected = parser.parse(texts)
    assert len(parser._vocabulary) > 400
    monkeypatch.setattr(fast, "VOCABULARY_SIZE", 50)
    monkeypatch.setattr(fast, "BATCH_CHARACTERS", 200)
    assert_frame_equal(parser.parse(texts), expected)
    assert len(parser._vocabulary) < 100


def test_an_interrupted_parse_leaves_the_parser_sound(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    parser = open_pipeline(folder_of("en"))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Network, "embed", interrupt)
        parser.parse(TEXTS["en"])
    assert len(parser._vocabulary) == 0
    assert_as_stock(parser.parse(TEXTS["en"]), "en", TEXTS["en"])


def test_threads_can_share_a_parser():
    parser = open_pipeline(folder_of("en"))
    batches = [[f"Fit bolt{n}x{m} to it." for m in range(200)] for n in range(8)]
    with ThreadPoolExecutor(4) as threads:
        tables = list(threads.map(parser.parse, batches))
    assert_frame_equal(pl.concat(tables), pl.concat(map(load_parser("en").parse, batches)))


@pytest.mark.parametrize(("texts", "pieces"), [([], []), ([""], []), (["", "a", "", " ", ""], [1, 3])])
def test_empty_texts_keep_their_numbers(texts, pieces):
    table = load_parser("en").parse(texts)
    assert table.schema == TOKENS
    assert table["piece"].to_list() == pieces


def test_a_converted_model_loads_without_spacy():
    load_parser("en")
    script = (
        "import sys; from ontogrow.syntax.parser import load_parser;"
        "print(len(load_parser('en').parse(['Stir well.'])), {'spacy', 'onnx'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "3 set()"


def test_a_damaged_conversion_is_made_again(tmp_path, monkeypatch):
    pipeline, expected = folder_of("it"), load_parser("it").parse(TEXTS["it"])
    monkeypatch.setenv("ONTOGROW_CACHE", str(tmp_path))
    open_pipeline(pipeline)
    (archive,) = tmp_path.glob("parsers/*/model.zip")
    with archive.open("r+b") as file:
        file.seek(archive.stat().st_size // 2)
        file.write(b"damage")
    assert_frame_equal(open_pipeline(pipeline).parse(TEXTS["it"]), expected)
    assert b"damage" not in archive.read_bytes()


def test_another_architecture_runs_in_spacy(tmp_path, monkeypatch):
    monkeypatch.setenv("ONTOGROW_CACHE", str(tmp_path / "cache"))
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.to_disk(tmp_path / "pipeline")
    parser = open_pipeline(tmp_path / "pipeline")
    assert isinstance(parser, StockParser)
    assert parser.parse(["Stir. Serve."])["sentence"].to_list() == [0, 0, 1, 1]


def test_a_rule_that_the_engine_cannot_follow_is_noticed(monkeypatch):
    nlp = stock("it")
    assert is_supported(nlp)
    rule = {"patterns": [[{"SHAPE": "dd"}]], "attrs": {"POS": "NUM"}, "index": 0}
    monkeypatch.setattr(type(nlp.get_pipe("attribute_ruler")), "patterns", [rule])
    assert not is_supported(nlp)


def test_a_broken_pipeline_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("ONTOGROW_CACHE", str(tmp_path / "cache"))
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken" / "config.cfg").write_text("[nlp")
    with pytest.raises(InputError, match=r"broken.*download the model again"):
        open_pipeline(tmp_path / "broken")


def test_the_french_pattern_of_whole_words_is_shortened():
    pattern = stock("fr").tokenizer.token_match.__self__.pattern
    assert len(conversion._share_endings(pattern)) < len(pattern) / 10
