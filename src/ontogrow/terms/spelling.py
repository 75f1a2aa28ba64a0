"""A key that the variants of a term share, found from the letters alone.

It needs no parser, so it serves for what a user types as well as for the corpus. It ignores case, hyphens
and spaces, inner articles, regular plurals and regional spellings, and reads "X of Y" as "Y X". Accents stay
where they tell words apart ("pâte", "pâté"), and so do Italian endings ("caso", "casa").
"""

import polars as pl

from ontogrow.languages.registry import get_language

_INITIAL_ACCENT = (r"^(\p{L})\p{M}+(\p{L})", "${1}${2}")  # Capitals are often typed bare: "Energie".

# Rewrites of one decomposed, lower-case word, in order. A result need not be a word.
_REWRITES = {
    "en": (
        (r"\p{M}", ""),
        (r"(..)'s?$", "${1}"),
        (r"(rt|tr|nd|ap|el)(?:ices|ex)$", "${1}ix"),
        (r"(..[^sui])s$", "${1}"),
        (r"(..)ie$", "${1}y"),
        (r"(..(?:ch|sh|ss|x|o))e$", "${1}"),
        (r"(...[iy])s(e|ed|er|ing|ation)$", "${1}z${2}"),
        (r"(...)our(|ed|ing|al|ite|ful)$", "${1}or${2}"),
        (r"(..[tb])re$", "${1}er"),
        (r"(..[fc]en)ce$", "${1}se"),
        (r"(...e)ll(ed|er|ing)$", "${1}l${2}"),
        (r"([^\W])[ao]e([mdst].{3})", "${1}e${2}"),
        (r"gramme$", "gram"),
        (r"logue$", "log"),
        (r"sulph", "sulf"),
    ),
    "fr": (_INITIAL_ACCENT, ("œ", "oe"), (r"(..[^e])aux$", "${1}al"), (r"(...)[sx]$", "${1}")),
}


def term_keys(texts: pl.Series, lang: str) -> pl.Series:
    """The key of each text. A text with no letter or digit is its own key."""
    language = get_language(lang)
    text, word = pl.col("text"), pl.col("word")
    plain = text.str.replace_all("’", "'", literal=True).str.normalize("NFKC")
    if language.head_first:
        plain = plain.str.replace_all("'", "' ", literal=True)
    words = (
        pl.DataFrame({"text": texts}, schema={"text": pl.String})
        .with_row_index("row")
        .select("row", word=plain.str.extract_all(r"[\p{L}\p{M}\p{N}+#']+(?:[.,]\p{N}+)?"))
        .with_columns(size=word.list.len())
        .explode("word")
        .drop_nulls()
    )
    types = words.select(word.unique())
    lower = word.str.to_lowercase()
    stem = lower.replace(dict(language.contractions)).str.normalize("NFD")
    for pattern, replacement in _REWRITES.get(lang, (_INITIAL_ACCENT,)):
        stem = stem.str.replace_all(pattern, replacement)
    invariable = [singular for singular, plural in language.morphology.plurals.items() if singular == plural]
    types = types.with_columns(
        stem=pl.when(lower.is_in(invariable)).then(lower).otherwise(stem),  # "Mois" is no plural of "moi".
        article=lower.is_in(sorted(language.articles - set(language.contractions))),
        of=lower.is_in(sorted(language.of)),
    )
    words = words.join(types, on="word", maintain_order="left")
    stem, row = pl.col("stem"), pl.col("row")
    inner = (row == row.shift(1)) & (row == row.shift(-1))
    # "AIDS" is no plural.
    acronym = (pl.col("size") == 1) & word.str.contains(r"^\p{Lu}{2,4}S$")
    words = words.filter(~(pl.col("article") & inner.fill_null(False))).with_columns(
        stem=pl.when(acronym).then(lower).otherwise(stem)
    )
    if not language.head_first:
        # A cup of coffee is no coffee cup.
        turns = (
            pl.col("of")
            & inner
            & ~stem.shift(1).is_in(sorted(language.measures | language.units | language.kinds))
        )
        words = words.with_columns(stem=pl.when(turns).then(pl.lit("|")).otherwise(stem))
    keys = words.group_by("row").agg(key=stem.str.join("").str.replace(r"^([^|]+)\|([^|]+)$", "${2}${1}"))
    return (
        pl.DataFrame({"text": texts}, schema={"text": pl.String})
        .with_row_index("row")
        .join(keys, on="row", how="left", maintain_order="left")
        .select(key=pl.coalesce("key", "text"))
        .to_series()
    )
