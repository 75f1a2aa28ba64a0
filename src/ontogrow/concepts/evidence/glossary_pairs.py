"""What the spelling and the senses of a glossary's terms say of each pair (child, parent).

Each function returns a sparse terms × terms matrix with values from 0 to 1.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from scipy import sparse

from ontogrow.concepts.evidence.senses import Reading
from ontogrow.concepts.evidence.spellings import spelling_keys
from ontogrow.languages.registry import get_language
from ontogrow.lexicon.wordnet import Wordnet

_MATERIALS = ("noun.food", "noun.plant", "noun.substance")
_DISTANT = 3  # The links taken to lie between a term and an ancestor of its head, or of a lesser sense.
_STEM = 6  # Letters that "linguistic" and "linguistics" must share.
_ENDING = 4  # The shortest noun that is looked for at the end of a word.


def pair_matrix(cells: Iterable[tuple[int, int, float]], size: int) -> sparse.csr_array:
    rows, columns, values = np.array([cell for cell in cells if cell[0] != cell[1]]).reshape(-1, 3).T
    matrix = sparse.csr_array((values, (rows.astype(int), columns.astype(int))), (size, size))
    return matrix.minimum(1)


def conjuncts(label: str, lang: str) -> list[str]:
    """The parts of a heading such as "pickles and relishes"; for any other label, itself."""
    joints = "|".join(sorted(get_language(lang).conjunctions))
    return re.split(rf"\s*,\s+(?:(?:{joints})\s+)?|\s+(?:{joints})\s+", label)


def content_words(labels: Sequence[str], lang: str) -> list[list[str]]:
    """The spelling keys of each label's words, less its prepositions and conjunctions."""
    language = get_language(lang)
    words = [re.findall(r"\w+", label.lower()) for label in labels]
    keys = spelling_keys((word for row in words for word in row), lang)
    grammar = language.prepositions | language.conjunctions
    return [[keys[word] for word in row if word not in grammar] for row in words]


def inclusions(labels: Sequence[str], lang: str) -> sparse.csr_array:
    """The child has all the words of the parent, or of one of its conjuncts: "history of art" and "art"."""
    parts = [(row, part) for row, label in enumerate(labels) for part in conjuncts(label, lang)]
    words = content_words([*labels, *(part for _, part in parts)], lang)
    stems = [frozenset(word[:_STEM] for word in row) for row in words]
    uses: dict[str, list[int]] = defaultdict(list)
    for row in range(len(labels)):
        for stem in stems[row]:
            uses[stem].append(row)
    cells = (
        (child, parent, 1.0)
        for (parent, _), own in zip(parts, stems[len(labels) :], strict=True)
        for child in min((uses[stem] for stem in sorted(own)), key=len, default=[])
        if own <= stems[child] != stems[parent]
    )
    return pair_matrix(cells, len(labels))


def endings(words: Sequence[Sequence[str]]) -> sparse.csr_array:
    """The child's last word ends in the parent: "biochemistry" and "chemistry"."""
    simple = {row[0]: place for place, row in reversed(list(enumerate(words))) if len(row) == 1}
    cells = []
    for child, row in enumerate(words):
        last = row[-1] if row else ""
        tails = (last[start:] for start in range(3, len(last) - _ENDING + 1))
        parent = next((simple[tail] for tail in tails if tail in simple), None)
        if parent is not None and last not in (simple.keys() if len(row) > 1 else ()):
            cells.append((child, parent, 1.0))
    return pair_matrix(cells, len(words))


def materials(readings: Sequence[Reading], wordnet: Wordnet) -> np.ndarray:
    """The probability that each term names what other things are made of."""
    senses = (reading.senses.items() for reading in readings)
    return np.array(
        [sum(p for synset, p in own if wordnet.category(synset) in _MATERIALS) for own in senses], float
    )


def hypernyms(readings: Sequence[Reading], wordnet: Wordnet) -> tuple[sparse.csr_array, sparse.csr_array]:
    """The probability that the wordnet has the child under the parent, and the same over their distance."""
    owners = defaultdict(list)
    for row, reading in enumerate(readings):
        total = sum(reading.senses.values())
        for synset, belief in reading.senses.items():
            owners[synset].append((row, (belief / total) ** 0.5))
    under, near = [], []
    for child, reading in enumerate(readings):
        distances = {} if reading.synset is None else wordnet.ancestors(reading.synset)
        for synset, mass in reading.above.items():
            for parent, belief in owners.get(synset, ()):
                under.append((child, parent, mass * belief))
                near.append((child, parent, (mass * belief) ** 0.5 / distances.get(synset, _DISTANT)))
    return pair_matrix(under, len(readings)), pair_matrix(near, len(readings))


def hypernyms_in_any_sense(readings: Sequence[Reading], wordnet: Wordnet) -> sparse.csr_array:
    """Beside "walnut", "pecan" may be read as a timber. That "nut" is listed too speaks for another sense."""
    meant = [{synset: r.usual[synset] for synset in r.senses if synset in r.usual} for r in readings]
    owners = defaultdict(list)
    for row, senses in enumerate(meant):
        for synset, prior in senses.items():
            owners[synset].append((row, prior))
    best: dict[tuple[int, int], float] = defaultdict(float)
    for child, senses in enumerate(meant):
        for synset, own in senses.items():
            for ancestor, distance in wordnet.ancestors(synset).items():
                for parent, prior in owners.get(ancestor, ()):
                    best[child, parent] = max(best[child, parent], (own * prior) ** 0.25 / distance)
    return pair_matrix(((*pair, value) for pair, value in best.items()), len(readings))
