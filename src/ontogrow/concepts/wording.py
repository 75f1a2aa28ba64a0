"""Labels for the classes that the corpus has no name for."""

from collections.abc import Sequence

from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.registry import get_language


def role_label(verbs: Sequence[str], lang: str, *, people: bool = False) -> str:
    """The name of what some verbs take: "thing that is whisked or beaten"."""
    labels, pasts = get_language(lang).labels, load_inflector(lang).pasts
    forms = [
        pasts(verb)[-1] + space + particle for verb, space, particle in (v.partition(" ") for v in verbs)
    ]
    return (labels.human_role if people else labels.role).format(labels.listed(forms))
