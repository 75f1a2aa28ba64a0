"""Index arithmetic on arrays that hold many rows of unequal length end to end."""

import numpy as np

from ontogrow.syntax.engine.model import Flags, Ints


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """Every range(start, start + size), one after another."""
    shifts: Ints = np.repeat(starts - sizes.cumsum() + sizes, sizes)
    return np.arange(len(shifts)) + shifts


def changes(values: Ints) -> Flags:
    """Marks the first of each run of equal values, which must not be negative."""
    return np.diff(values, prepend=-1).astype(np.bool_)


def distinct(*columns: Ints) -> tuple[Ints, Ints]:
    """One row for each distinct combination of small natural numbers, and each row's place among those."""
    keys = np.ravel_multi_index(columns, [column.max() + 1 for column in columns])
    values, places = np.unique(keys, return_inverse=True)
    examples = np.empty(len(values), np.intp)
    examples[places] = np.arange(len(keys))
    return examples, places
