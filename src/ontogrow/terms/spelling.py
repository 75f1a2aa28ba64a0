"""A key that the variants of a term share, found from the letters alone.

It needs no parser, so it serves for what a user types as well as for the corpus. It ignores case, hyphens
and spaces, inner articles, regular plurals and regional spellings. Word order stays ("cost of capital",
"capital cost"), as do accents that tell words apart ("pâte", "pâté") and Italian endings ("caso", "casa").
"""

import polars as pl

from ontogrow.languages.registry import get_language


def term_keys(texts: pl.Series, lang: str) -> pl.Series:
    """The key of each text. A text with no letter or digit is its own key."""
    language = get_language(lang)
    text, word = pl.col("text"), pl.col("word")
    plain = text.str.replace_all("’", "'", literal=True).str.normalize("NFKC")
    if language.head_first:
        plain = plain.str.replace_all("'", "' ", literal=True)
    table = pl.DataFrame({"text": texts}, schema={"text": pl.String}).with_row_index("row")
    words = table.select("row", word=plain.str.extract_all(r"[\p{L}\p{M}\p{N}+#']+(?:[.,]\p{N}+)?"))
    words = words.with_columns(size=word.list.len()).explode("word").drop_nulls()
    types = words.select(word.unique())
    lower = word.str.to_lowercase()
    stem = lower.replace(dict(language.contractions)).str.normalize("NFD")
    for pattern, replacement in language.spelling_variants:
        stem = stem.str.replace_all(pattern, replacement)
    invariable = [singular for singular, plural in language.morphology.plurals.items() if singular == plural]
    types = types.with_columns(
        stem=pl.when(lower.is_in(invariable)).then(lower).otherwise(stem),  # "Mois" is no plural of "moi".
        article=lower.is_in(sorted(language.articles - set(language.contractions))) & (word != "A"),
    )
    words = words.join(types, on="word", maintain_order="left")
    stem, row = pl.col("stem"), pl.col("row")
    inner = (row == row.shift(1)) & (row == row.shift(-1))
    # "AIDS" is no plural.
    acronym = (pl.col("size") == 1) & word.str.contains(r"^\p{Lu}{2,4}S$")
    words = words.with_columns(stem=pl.when(acronym).then(lower).otherwise(stem))
    words = words.filter(~(pl.col("article") & inner.fill_null(False)))
    keys = words.group_by("row").agg(key=stem).with_columns(pl.col("key").list.join(""))
    return table.join(keys, on="row", how="left", maintain_order="left").select(key=pl.coalesce("key", text))[
        "key"
    ]
