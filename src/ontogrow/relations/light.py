"""Light verbs, copulas and auxiliaries: they take any noun, so sharing objects with them shows nothing."""

import polars as pl

_LIGHT = {
    "en": "be become come do get give go have include keep let make need put say seem take use want",
    "fr": "aller avoir devenir devoir dire donner faire falloir mettre pouvoir prendre rendre sembler "
    "tenir utiliser venir vouloir être",
    "it": "andare avere dare dire diventare dovere essere fare mettere potere prendere rendere sembrare "
    "stare tenere usare venire volere",
}


def is_light(lang: str) -> pl.Expr:
    """Whether `verb` is one. A phrasal verb such as "take off" is not."""
    return pl.col("verb").is_in(_LIGHT.get(lang, "").split())
