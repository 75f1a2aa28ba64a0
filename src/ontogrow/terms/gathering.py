"""Gathers the forms of one concept into one term.

Forms are one term if they share a key (see `spelling`), if one is the Latin or Greek plural of the other, or
if the text gives one as the other's abbreviation or synonym.
"""

import polars as pl

from ontogrow.languages.heads import head_words
from ontogrow.languages.inflection import load_inflector
from ontogrow.syntax.extraction.candidates import TALLIES
from ontogrow.terms.spelling import term_keys
from ontogrow.terms.variants import is_noun

_MAX_FORMS = 80_000  # Past this, the rarest are dropped, but for common nouns and what the text explains.
_MIN_NOUN_SHARE = 0.2  # "Grill" is a noun if this share of its uses are,
_MIN_NOUN_USES = 20  # or if this many of them follow a determiner.
# One statement that two names are synonyms is outweighed by more uses than this of the rarer name: a word
# that a text goes on using beside the other has a meaning of its own.
_MAX_USES_PER_STATEMENT = 12
_EVERYDAY = 2e-6  # The frequency above which a word has senses outside the field.


def gather_terms(
    candidates: pl.LazyFrame, defined: pl.Series, synonyms: pl.DataFrame, lang: str
) -> pl.DataFrame:
    """One row a term, commonest first: label, other names, head, shape, counts and each tally's share."""
    count, form, other = pl.col("count"), pl.col("form"), pl.col("other")
    totals = (
        candidates.group_by("form", "shape", "lemma", "head")
        .agg(pl.col(TALLIES).sum(), documents=pl.len())
        .collect(engine="streaming")
    )
    readings = _readings(totals, pl.concat([defined, synonyms["phrase"], synonyms["synonym"]]), lang)
    forms = _join_borrowed_plurals(_one_reading_each(readings), lang).with_columns(own_key="key")
    forms = _join_synonyms(_join_abbreviations(forms, synonyms, lang), synonyms, lang)

    # A verb cedes its lemma to a noun of the same spelling: "canter", but "cantering".
    nouns = forms.filter("noun")["key"].implode()
    spelled = pl.when(pl.col("noun") | ~pl.col("key").is_in(nouns)).then("lemma").otherwise(form)
    name = pl.col("name")
    names = (
        forms.group_by("noun", "key", "own_key", "other", "borrowed", name=spelled, maintain_order=True)
        .agg((count - 0.9 * pl.col("opening")).sum().round(1), pl.col("head", "shape").first())
        # The start of a sentence hides a word's case, and headings lend capitals to any word.
        .with_columns(count * pl.when(name.str.contains(r"\p{Lu}")).then(1).otherwise(3))
        # The tagger misses some plurals.
        .with_columns(plural=pl.col("borrowed") | _among_own(name, name.str.to_lowercase() + "s"))
        .sort("other", "plural", "count", "name", descending=[False, False, True, False])
        .unique(["noun", "key", "own_key", "other"], keep="first", maintain_order=True)
        .group_by("noun", "key")
        .agg(pl.col("head", "shape").first(), term=name.first(), synonyms=name.filter(other))
    )
    return (
        forms.drop("head", "shape")
        .join(names, on=["noun", "key"], maintain_order="left")
        # Another name says nothing of the label's grammar.
        .with_columns(pl.col(TALLIES[1:]) * ~other, own=count * ~other)
        .group_by("term")
        .agg(
            pl.col("head", "shape", "synonyms").first(),
            pl.col("count", "own", "misread", *TALLIES[1:]).sum(),
            pl.col("documents").max(),
            variants=form,
            keys=pl.col("key").filter("noun").append(pl.col("form_key")).unique(maintain_order=True),
        )
        .with_columns(pl.col(*TALLIES[1:], "misread") / pl.col("own").clip(1))
        .sort("count", "term", descending=[True, False])
    )


def _among_own(text: pl.Expr, others: pl.Expr) -> pl.Expr:
    """Whether the text is among the others that have its key."""
    key = pl.col("key") + " "
    return (key + text).is_in((key + others).implode())


def _readings(totals: pl.DataFrame, explained: pl.Series, lang: str) -> pl.DataFrame:
    """The commonest readings, and the phrases that the text explains, with their keys."""
    count, lemma, shape = pl.col("count"), pl.col("lemma"), pl.col("shape")
    if len(totals) > _MAX_FORMS:
        needed = ((shape == "N") & (pl.col("named") < count)) | lemma.is_in(explained.implode())
        totals = totals.filter(needed | (count > totals["count"].top_k(_MAX_FORMS).min()))
    texts = pl.concat([totals["form"], totals["lemma"], explained]).unique()
    keys = term_keys(texts, lang)
    key = lemma.replace_strict(texts, keys, return_dtype=pl.String)
    form_key = pl.col("form").replace_strict(texts, keys, return_dtype=pl.String)
    totals = totals.with_columns(key=key, form_key=form_key)
    missed = explained.rename("lemma").value_counts().with_columns(key=key)
    missed = missed.filter(~pl.col("key").is_in(pl.concat([totals["key"], totals["form_key"]]).implode()))
    missed = missed.with_columns(
        form=lemma,
        form_key="key",
        shape=lemma.str.replace_all(r"\S+\s*", "N"),
        head=head_words(missed["lemma"], lang),
        whole=count,
        heading=count,
        named=count * lemma.str.contains(r"^\p{Lu}.*\b\p{Lu}\S*$"),
        documents=1,
    )
    return (
        pl.concat([totals, missed], how="diagonal_relaxed")
        .with_columns(pl.col(*TALLIES, "documents").fill_null(0).cast(pl.UInt32), noun=is_noun())
        .sort("count", "form", "shape", "lemma", "head", descending=[True] + [False] * 4)
    )


def _one_reading_each(readings: pl.DataFrame) -> pl.DataFrame:
    """The tagger reads one form in several ways. Its variants all take the commonest reading."""
    count, noun = pl.col("count"), pl.col("noun")
    total = count.sum().over("form_key")
    mostly_noun = (count * noun).sum().over("form_key") >= _MIN_NOUN_SHARE * total
    determined = (pl.col("determined") * (pl.col("shape") == "N")).sum().over("form_key")
    mostly_noun |= determined >= _MIN_NOUN_USES
    readings = readings.with_columns(stands=noun == mostly_noun)
    chosen = readings.filter("stands")
    reading = pl.struct("head", "shape", "lemma")
    by_key = chosen.unique("form_key", keep="first").select("form_key", "key", "noun", shared=reading)
    by_form = chosen.unique("form", keep="first").select("form", own=reading)
    counted = pl.col("stands") | ~pl.col("shape").is_in(["V", "R"])
    return (
        readings.with_columns(pl.col(TALLIES) * counted, misread=count * ~pl.col("stands"))
        .group_by("form", "form_key")
        .agg(pl.col(*TALLIES, "misread").sum(), pl.col("documents").max())
        .filter(count > 0)
        .join(by_key, on="form_key")
        .join(by_form, on="form", how="left")
        .with_columns(own=pl.coalesce("own", "shared"))
        .unnest("own")
        .drop("shared")
        .sort("count", "form", descending=[True, False])
    )


def _join_borrowed_plurals(forms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """Gives "thoracic vertebrae" the key of "thoracic vertebra", if the corpus has that too."""
    nouns, inflector = forms.filter("noun"), load_inflector(lang)
    heads = set(nouns["head"])
    pairs = [
        (many, one) for many in sorted(heads) for one in inflector.borrowed_singulars(many) if one in heads
    ]
    known = pl.DataFrame(pairs, {"head": pl.String, "one": pl.String}, orient="row")
    moved = nouns.join(known, on="head", maintain_order="left_right")
    singulars = [
        lemma.lower().replace(many, one) for lemma, many, one in moved["lemma", "head", "one"].rows()
    ]
    moved = moved.select("key", to=term_keys(pl.Series(singulars, dtype=pl.String), lang))
    moved = moved.filter(pl.col("to").is_in(nouns["key"].implode()), pl.col("to") != pl.col("key"))
    return _move(forms, moved, "key", "borrowed")


def _join_abbreviations(forms: pl.DataFrame, synonyms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """Moves each abbreviation, in its exact case, to the long form that the text most often gives it."""
    # A word in camel case shows its own abbreviation: "CustomResourceDefinition", "CRD".
    camels = (
        forms.filter(pl.col("lemma").str.contains(r"^(\p{Lu}\p{Ll}+){3,}$")).select(phrase="lemma").unique()
    )
    camels = camels.with_columns(synonym=pl.col("phrase").str.replace_all(r"\p{Ll}", ""))
    given = synonyms.filter(pattern="abbreviation").select("phrase", "synonym")
    implied = camels.filter(
        pl.col("synonym").is_unique(), ~pl.col("synonym").is_in(given["synonym"].implode())
    )
    stated = _keyed(pl.concat([given, implied]), forms, lang)
    spellings = pl.concat_list("synonym", pl.col("synonym") + "s")
    moved = stated.filter(pl.col("key") != pl.col("synonym_key")).select(form=spellings, to="key")
    return _move(forms, moved.explode("form"), "form", "other")


def _join_synonyms(forms: pl.DataFrame, synonyms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """Moves the rarer of two stated synonyms to the commoner. A synonym of a synonym is not followed."""
    stated = _keyed(synonyms.filter(pl.col("pattern") != "abbreviation"), forms, lang)
    uses = forms.filter("noun").group_by("key").agg(pl.col("count").sum())
    first, second = (
        pl.col(side).replace_strict(uses["key"], uses["count"], default=0) for side in ("key", "synonym_key")
    )
    pair = pl.concat_list("key", "synonym_key")
    pair = pl.when(first >= second).then(pair.list.reverse()).otherwise(pair)
    limit = _MAX_USES_PER_STATEMENT * pl.col("statements")
    # A phrase beside an everyday word glosses one use of it: "the cavity, or fluid-filled space".
    frequency = load_inflector(lang).frequency
    everyday = [word for word in {*stated["phrase"], *stated["synonym"]} if frequency(word) > _EVERYDAY]
    sides = (("phrase", first, "synonym"), ("synonym", second, "phrase"))
    glossed = pl.any_horizontal(
        pl.col(word).is_in(everyday) & (used > limit) & pl.col(gloss).str.contains(" ")
        for word, used, gloss in sides
    )
    moved = stated.filter(pl.min_horizontal(first, second).is_between(1, limit), ~glossed).select(
        key=pair.list.first(), to=pair.list.last()
    )
    moved = moved.filter(pl.col("key") != pl.col("to")).unique("key", keep="first", maintain_order=True)
    moved = moved.filter(~pl.col("to").is_in(pl.col("key").implode()))
    return _move(forms, moved, "key", "stated").with_columns(other=pl.col("other") | pl.col("stated"))


def _keyed(synonyms: pl.DataFrame, forms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The pairs whose phrase is a noun of the corpus, with the keys of both sides, the most stated first."""
    nouns = forms.filter("noun").unique("form_key", keep="first")
    keys = {
        name: term_keys(synonyms[side], lang).replace(nouns["form_key"], nouns["key"])
        for name, side in (("key", "phrase"), ("synonym_key", "synonym"))
    }
    return (
        synonyms.with_columns(**keys)
        .filter(pl.col("key").is_in(nouns["key"].implode()))
        .group_by("key", "synonym_key", "synonym")
        .agg(pl.col("phrase").min(), statements=pl.len())
        .sort("statements", "key", "synonym", descending=[True, False, False])
    )


def _move(forms: pl.DataFrame, moves: pl.DataFrame, on: str, flag: str) -> pl.DataFrame:
    """Gives forms the key `to` of their first move, and marks them in the column `flag`."""
    moves = moves.unique(on, keep="first", maintain_order=True)
    moved = pl.col("to").is_not_null()
    return (
        forms.join(moves, on=on, how="left", maintain_order="left")
        .with_columns(moved.alias(flag), key=pl.coalesce("to", "key"), noun=pl.col("noun") | moved)
        .drop("to")
    )
