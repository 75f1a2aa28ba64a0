"""Makes one predicate of the spellings and the true synonyms of a verb.

Two verbs are synonyms if the wordnet gives them the same dominant sense, and the commoner takes many of the
other's objects in this corpus, which shows that the field uses them in that sense.
Opposites and converses share objects too, but never a sense.
"""

from collections import defaultdict

import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.lexicon.wordnet import Wordnet
from ontogrow.tables import PART_OF, PREDICATES

MIN_SENSE_WEIGHT = 0.7  # The share of a verb's everyday uses that its dominant sense has.
MIN_SHARED_OBJECTS = 0.4


def merge_verbs(
    relations: pl.DataFrame, asserted: pl.DataFrame, wordnet: Wordnet | None, lang: str
) -> pl.DataFrame:
    """PREDICATES for the verbs that merge. `asserted` has the `verb` and `count` of each predicate."""
    counts = pl.concat(
        [table.select("verb", pl.col("count").cast(pl.Int64)) for table in (relations, asserted)]
    )
    verbs = counts.filter(pl.col("verb") != PART_OF).group_by("verb").sum().sort(-pl.col("count"), "verb")
    verbs = verbs.select("verb", predicate=pl.col("verb").first().over(_spelling_key(lang)))
    if wordnet is not None:
        taken = relations.filter(role="object").join(verbs, on="verb").group_by("predicate").agg("object")
        objects = {verb: set(nouns) for verb, nouns in taken.iter_rows()}
        ordered = [verb for verb in verbs["predicate"].unique(maintain_order=True) if verb in objects]
        verbs = verbs.with_columns(pl.col("predicate").replace(_synonyms(ordered, objects, wordnet)))
    return verbs.filter(pl.col("verb") != pl.col("predicate")).sort("predicate", "verb").cast(PREDICATES)


def _spelling_key(lang: str) -> pl.Expr:
    word = pl.element().str.normalize("NFD").str.replace_all("-", "")
    for pattern, replacement in get_language(lang).spelling_variants:
        word = word.str.replace_all(pattern, replacement)
    word = word.str.replace(r"(...[aeiou]l)l$", "${1}")  # "Fulfil" and "fulfill".
    return pl.col("verb").str.split(" ").list.eval(word).list.join(" ")


def _synonyms(verbs: list[str], objects: dict[str, set[str]], wordnet: Wordnet) -> dict[str, str]:
    """The commoner synonym of each verb that has one. `verbs` has the commonest first."""
    by_sense: dict[int, list[str]] = defaultdict(list)
    merged = {}
    for verb in verbs:
        senses = wordnet.senses(verb, "v")
        if senses and senses[0].weight > MIN_SENSE_WEIGHT:
            commoner = by_sense[senses[0].synset]
            needed = MIN_SHARED_OBJECTS * len(objects[verb])
            if name := next(
                (other for other in commoner if len(objects[other] & objects[verb]) >= needed), None
            ):
                merged[verb] = name
            else:
                commoner.append(verb)
    return merged
