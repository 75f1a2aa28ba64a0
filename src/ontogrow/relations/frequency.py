"""How often a slot and a noun would meet by chance.

    chance(v, o) = breadth(v) · breadth(o) / distinct relations of the role

Breadth is the number of distinct partners, which foretells new ones better than the number of occurrences does.
A noun's breadth in a role is smoothed with its breadth in all roles and with its frequency in the language.
"""

import numpy as np
import polars as pl
from wordfreq import word_frequency

from ontogrow.relations.matrices import Floats, look_up

_OTHER_ROLES = 0.5
_LANGUAGE = 1.0


def frequency_clues(
    pairs: pl.DataFrame, usage: pl.DataFrame, phrases: pl.DataFrame, lang: str
) -> pl.DataFrame:
    """The log of `chance`, and how much each side repeats its partners, for (verb, role, object, head)."""
    heads = usage.rename({"head": "object"})
    nouns = pl.concat([heads, phrases]).group_by("verb", "role", "object").agg(pl.col("count").max())

    def breadth(table: pl.DataFrame, *columns: str) -> Floats:
        return look_up(pairs, table.group_by(columns).len("count"))

    def repeats(table: pl.DataFrame, *columns: str) -> Floats:
        again = table.group_by(columns).agg(count=(pl.col("count") > 1).sum())
        return np.log((look_up(pairs, again) + 1) / (breadth(table, *columns) + 4) * 4)

    role = breadth(heads, "role")
    # A verb met mostly with a particle ("rein in") is no rare verb.
    bare = heads.with_columns(pl.col("verb").str.extract(r"^(\S+)"))
    slot = np.maximum(breadth(heads, "verb", "role"), breadth(bare, "verb", "role"))
    general = {head: word_frequency(head, lang) for head in pairs["head"].unique()}
    language = pairs["head"].replace_strict(general, return_dtype=pl.Float64).to_numpy()
    language = language * (pairs["object"] == pairs["head"]).to_numpy()
    elsewhere = breadth(nouns, "object") * role / (usage.height + 1)
    noun = breadth(nouns, "role", "object") + _OTHER_ROLES * elsewhere + _LANGUAGE * np.sqrt(language * role)
    return pl.DataFrame(
        {
            "verb repeats": repeats(heads, "verb", "role"),
            "noun repeats": repeats(nouns, "role", "object"),
            "chance": np.log((slot + 0.5) * (noun + 0.5) / (role + 10)),
        }
    )
