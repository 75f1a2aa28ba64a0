"""Joins the names of one concept: a term, its abbreviations and its synonyms.

A wrong merge would lose a class, so two names are joined only on the evidence of the text.
"""

import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.models.lexicon import Lexicon
from ontogrow.terms.forms import move
from ontogrow.terms.spelling import term_keys

# The least cosine between two names that the text equates only once. "Or" may also offer a choice or a
# description ("the ectoderm, or outer tissue"), so it needs more support than a cue such as "also called".
_MIN_COSINE_WITH_OR = 0.5
_MIN_COSINE_WITH_CUE = 0.3
# One statement that two names are synonyms is outweighed by more uses than this of the rarer name: a word
# that a text goes on using beside the other has a meaning of its own.
_MAX_USES_PER_STATEMENT = 12
_MIN_SHARED_MODIFIERS = 2


def join_names(forms: pl.DataFrame, synonyms: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """The forms, with each `other` name of a term moved to that term's key."""
    is_short, lang = pl.col("pattern") == "abbreviation", lexicon.lang
    # An abbreviation moves, in its exact case, to the long form that the text most often gives it.
    short = _keyed(synonyms.filter(is_short).select("phrase", "synonym"), forms, lang)
    short = short.select(form=pl.concat_list("synonym", pl.col("synonym") + "s"), to="key").explode("form")
    forms = move(forms, short, "form", "other")
    stated = pl.concat([_confirmed(synonyms.filter(~is_short), lexicon), _inversions(forms, lang)])
    pairs = _keyed(stated, forms, lang)
    uses = forms.filter("noun").group_by("key").agg(pl.col("count").sum())
    first, second = (pl.col(side).replace_strict(*uses, default=0) for side in ("key", "synonym_key"))
    limit = _MAX_USES_PER_STATEMENT * pl.col("statements")
    # The rarer name moves to the commoner. A synonym of a synonym is not followed.
    moves = pairs.filter(pl.min_horizontal(first, second).is_between(1, limit)).select(
        key=pl.when(first >= second).then("synonym_key").otherwise("key"),
        to=pl.when(first >= second).then("key").otherwise("synonym_key"),
    )
    forms = move(forms, moves.filter(~pl.col("to").is_in(pl.col("key").implode())), "key", "stated")
    return forms.with_columns(other=pl.col("other") | pl.col("stated"))


def _confirmed(stated: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """The stated pairs that the text repeats, or that the wordnet or the embeddings confirm."""
    names, wordnet = stated.select(pl.col("phrase", "synonym").str.to_lowercase()), lexicon.wordnet

    def synsets(name: str) -> set[int]:
        return {sense.synset for sense in wordnet.senses(name)} if wordnet else set()

    listed = pl.Series([bool(synsets(one) & synsets(other)) for one, other in names.rows()], dtype=pl.Boolean)
    repeated = names.select(pl.concat_list(pl.all()).list.sort().list.join("\n").is_duplicated()).to_series()
    first, second = (lexicon.embedder.embed(side.to_list()) for side in names)
    least = pl.when(pl.col("pattern") == "or").then(_MIN_COSINE_WITH_OR).otherwise(_MIN_COSINE_WITH_CUE)
    close = least <= pl.Series((first * second).sum(axis=1).round(3))
    return stated.filter(close | listed | repeated).select("phrase", "synonym")


def _inversions(forms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """Pairs such as "rate of interest" and "interest rate", once for each modifier that both take.

    A text that has the "nominal" and the "effective" kind of each uses them for one thing. "Cost of capital"
    and "capital cost" take different modifiers, and stay apart.
    """
    language = get_language(lang)
    lemma, phrase = pl.col("lemma").str.to_lowercase(), pl.col("phrase")
    parts = lemma.str.extract_groups(r"(?<modifier>\S+) (?<phrase>.+)").struct.unnest()
    modified = forms.filter(pl.col("shape").str.contains("^[AEN]N(N|pN)$")).select(parts).unique()
    modified = modified.filter(~pl.col("modifier").is_in(sorted(language.vague | language.descriptive)))
    inverted = modified.with_columns(synonym=phrase.str.replace(r"^(\S+) \S+ (\S+)$", "$2 $1"))
    shared = inverted.join(modified.rename({"phrase": "synonym"}), on=["modifier", "synonym"])
    return shared.filter(pl.len().over(phrase) >= _MIN_SHARED_MODIFIERS).select("phrase", "synonym")


def _keyed(pairs: pl.DataFrame, forms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The pairs whose phrase is a noun of the corpus, with the keys of both sides, the most stated first."""
    nouns = forms.filter("noun").unique("form_key", keep="first")
    key, synonym_key = (term_keys(side, lang).replace(nouns["form_key"], nouns["key"]) for side in pairs)
    return (
        pairs.with_columns(key=key, synonym_key=synonym_key)
        .filter(pl.col("key").is_in(nouns["key"].implode()), pl.col("key") != pl.col("synonym_key"))
        .group_by("key", "synonym_key", "synonym")
        .agg(statements=pl.len())
        .sort("statements", "key", "synonym", descending=[True, False, False])
    )
