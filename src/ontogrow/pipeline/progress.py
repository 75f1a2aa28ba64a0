"""How a build tells its caller where it is."""

from collections.abc import Callable

# The step, the work done and the work in all; both are 0 where the step has no measure.
Progress = Callable[[str, int, int], None]


def silent(step: str, done: int, total: int) -> None:
    """Report nothing."""
