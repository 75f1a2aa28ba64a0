"""How often a slot and a noun would meet by chance.

    chance(v, o) = breadth(v) · breadth(o) / distinct relations of the role

Breadth is the number of distinct partners, which foretells new ones better than the number of occurrences.
A word's breadth in a role is smoothed with its breadth in all roles, and a noun's with its frequency in the
language.
"""

import numpy as np
import polars as pl

from ontogrow.numeric.matrices import look_up
from ontogrow.numeric.vectors import Floats

_OTHER_ROLES_WEIGHT = 0.5


def log_chance(pairs: pl.DataFrame, usage: pl.DataFrame, phrases: pl.DataFrame, general: Floats) -> Floats:
    """For pairs of verb, role and object. `general` is each object's log-probability in the language."""
    heads = usage.select("verb", "role", object="head")
    nouns = pl.concat([heads, phrases.drop("count")]).join(pairs, on="object", how="semi").unique()
    # A verb met mostly with a particle ("rein in") is no rare verb.
    bare = heads.filter(pl.col("verb").str.contains(" ")).with_columns(pl.col("verb").str.extract(r"^(\S+)"))
    verbs = pl.concat([heads, bare]).join(pairs, on="verb", how="semi")

    def breadth(table: pl.DataFrame, *columns: str) -> Floats:
        return look_up(pairs, table.group_by(columns).len("count"))

    role = breadth(heads, "role")
    elsewhere = _OTHER_ROLES_WEIGHT * role / (usage.height + 1)
    # A role in capitals is a link from a noun or an adjective, which may be spelled like a verb.
    verbal = verbs.filter(pl.col("role") == pl.col("role").str.to_lowercase())
    slot = breadth(verbs, "verb", "role") + elsewhere * breadth(verbal, "verb")
    noun = breadth(nouns, "role", "object") + elsewhere * breadth(nouns, "object")
    return np.asarray(np.log((slot + 0.5) * (noun + np.sqrt(np.exp(general) * role) + 0.5) / (role + 10)))
