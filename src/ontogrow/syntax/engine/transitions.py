"""The greedy arc-eager parser, with all texts of a batch moving in step.

A state is a stack and a buffer, with s on top of the first and b at the front of the second.

    Shift    push b
    Right    make s the head of b, and push b
    Left     make b the head of s, in place of any other, and pop s
    Reduce   pop s; if it has no head and is not alone on the stack, return it to the buffer
    Break    start a sentence at the token after b: only Reduce can bring the parser past it

Source: Honnibal and Johnson 2015, "An improved non-monotonic transition system for dependency parsing", with
spaCy's conditions on each move. Stack and buffer are linked lists, so a move is a few array assignments.

Each step has a fixed cost, so a long text would be slow. It is cut into lanes where a sentence seems to end.
A lane sees two tokens past its end, and is confirmed if it gets there with an empty stack and has not
touched them: just the state in which the next lane started. Otherwise the two are joined and run again.
The guesses therefore change the speed and never the parse.
"""

from collections.abc import Callable

import numpy as np

from ontogrow.numeric.vectors import Floats
from ontogrow.syntax.engine.model import Flags, Ints
from ontogrow.syntax.engine.ragged import changes, ranges

Chooser = Callable[[Ints, Floats], Ints]  # From rows of context and penalties on moves, to the best moves.

LANE = 64  # A text is cut at most once in this many tokens.

_SHIFT, _REDUCE, _LEFT, _RIGHT, _BREAK = range(5)
_KINDS = {"S": _SHIFT, "D": _REDUCE, "L": _LEFT, "R": _RIGHT, "B": _BREAK}


class ArcEager:
    def __init__(self, moves: list[str]) -> None:
        self.labels = [move.partition("-")[2] for move in moves]
        self._kinds = np.array([_KINDS[move[0]] for move in moves])
        # One row for each set of valid moves, with a bit each for Shift, Reduce, the arcs and Break.
        bits = np.array([1, 2, 4, 4, 8])[self._kinds]
        self._penalties = np.where(np.arange(16)[:, None] & bits, 0, -np.inf).astype(np.float32)

    def parse(self, choose: Chooser, rows: Ints, pieces: Ints, guesses: Flags) -> tuple[Ints, Ints]:
        """Each token's head, and the move that attached it. `guesses` marks likely sentence starts."""
        size = len(rows)
        firsts = changes(pieces)
        piece_ends = np.append(np.flatnonzero(firsts)[1:], size)[firsts.cumsum() - 1]
        cuts = firsts | _thin(guesses, firsts, piece_ends)
        heads, moves, pending = np.arange(size), np.zeros(size, np.intp), np.ones(size, np.bool_)
        while pending.any():
            starts = np.flatnonzero(cuts)
            ends = np.append(starts[1:], size)
            wanted = np.logical_or.reduceat(pending, starts)
            starts, ends = starts[wanted], ends[wanted]
            lanes = _Lanes(rows, starts, ends, piece_ends[starts])
            failed = self._run(choose, lanes)
            own = ranges(lanes.firsts, ends - starts)
            tokens = lanes.tokens[own]
            heads[tokens] = np.where(lanes.head[own], lanes.tokens[lanes.head[own]], tokens)
            moves[tokens] = lanes.move[own]
            pending[:] = False
            pending[ends[failed]] = True
            cuts[ends[failed]] = False
        return heads, moves

    def _run(self, choose: Chooser, lanes: "_Lanes") -> Flags:
        """Runs every lane to its end, and marks those whose end proved to be no sentence's start."""
        failed = np.zeros(len(lanes.firsts), np.bool_)
        live, b, stop = np.arange(len(failed)), lanes.firsts, lanes.stops
        s = np.zeros_like(b)
        while len(live):
            moves = choose(lanes.context(s, b), self._penalties.take(lanes.valid(s, b), axis=0))
            kinds = self._kinds[moves]
            overran = (b == stop) & (kinds != _REDUCE)
            s, b = lanes.apply(s, b, moves, kinds)
            ended = overran | ((b == stop) & (s == 0))
            if ended.any():
                failed[live[overran]] = True
                going = ~ended
                live, s, b, stop = live[going], s[going], b[going], stop[going]
        return failed


def _thin(guesses: Flags, firsts: Flags, piece_ends: Ints) -> Flags:
    """The first guess in each stretch of LANE tokens, but for those near either end of a piece."""
    places = np.flatnonzero(guesses)
    origins = np.maximum.accumulate(np.where(firsts, np.arange(len(firsts)), 0))[places]
    inner = (places - origins >= LANE) & (piece_ends[places] - places >= LANE // 2)
    places, origins = places[inner], origins[inner]
    kept = np.zeros_like(guesses)
    kept[places[changes(places - (places - origins) % LANE)]] = True
    return kept


class _Lanes:
    """The states of many lanes. Each has its own slots for the tokens that it sees; slot 0 is "none"."""

    def __init__(self, rows: Ints, starts: Ints, ends: Ints, piece_ends: Ints) -> None:
        sizes = np.minimum(ends + 2, piece_ends) - starts
        lasts = sizes.cumsum()
        self.firsts = lasts - sizes + 1
        self.stops = np.where(ends < piece_ends, self.firsts + ends - starts, 0)
        self.tokens = np.append(0, ranges(starts, sizes))
        self._rows = np.append(0, rows[self.tokens[1:]])
        slots = len(self.tokens)
        self._next = np.arange(1, slots + 1)  # In the buffer.
        self._next[0] = self._next[lasts] = 0
        self._below = np.zeros(slots, np.intp)  # In the stack.
        self._left, self._right = np.zeros((2, slots), np.intp)  # The children attached last.
        self._sibling = np.zeros(slots, np.intp)  # The head's right child before this one.
        self._returned = np.zeros(slots, np.bool_)  # Put back in the buffer, so not to be shifted.
        self._open = np.arange(slots) > 0  # A token that does not start a sentence.
        self.head, self.move = np.zeros((2, slots), np.intp)

    def context(self, s: Ints, b: Ints) -> Ints:
        under = self._below[s]
        slots = [b, self._next[b], s, under, self._below[under], self._left[b], self._left[s], self._right[s]]
        return self._rows.take(np.array(slots).T)

    def valid(self, s: Ints, b: Ints) -> Ints:
        stacked, after = s > 0, self._next[b]
        arc = stacked & self._open[b]
        shift = ~stacked | (arc & (after > 0) & ~self._returned[b])
        split = (after == b + 1) & self._open[after]
        bits: Ints = shift + 2 * stacked + 4 * arc + 8 * split
        return bits

    def apply(self, s: Ints, b: Ints, moves: Ints, kinds: Ints) -> tuple[Ints, Ints]:
        """Makes one move in each lane, and returns the new s and b."""
        under, after, attached = self._below[s], self._next[b], self.head[s] > 0
        left, right, reduce = kinds == _LEFT, kinds == _RIGHT, kinds == _REDUCE
        push = right | (kinds == _SHIFT)

        child, head = b[right], s[right]
        self.head[child], self.move[child] = head, moves[right]
        self._sibling[child] = self._right[head]
        self._right[head] = child

        if (stolen := left & attached).any():
            self._right[under[stolen]] = self._sibling[s[stolen]]
        child, head = s[left], b[left]
        self.head[child], self.move[child] = head, moves[left]
        self._left[head] = child
        self._returned[head] = False

        self._below[b[push]] = s[push]
        self._open[after[kinds == _BREAK]] = False
        new_s, new_b = np.where(push, b, np.where(left | reduce, under, s)), np.where(push, after, b)
        if (back := reduce & ~attached & (under > 0)).any():
            new_b[back] = s[back]
            self._next[s[back]] = b[back]
            self._returned[s[back]] = True
        return new_s, new_b
