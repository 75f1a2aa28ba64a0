"""The two hashes that spaCy's weights are indexed by, both Austin Appleby's.

A string's id is its MurmurHash64A with seed 1. An id picks four rows of an embedding table by the four
32-bit words of its MurmurHash3 (x64, 128 bits).
"""

import struct

import numpy as np
from numpy.typing import NDArray

_MIX = 0xC6A4A7935BD1E995
_BITS = (1 << 64) - 1


def hash_string(text: str) -> int:
    data = text.encode()
    state = 1 ^ (len(data) * _MIX & _BITS)
    whole = len(data) & ~7
    if whole:
        for (block,) in struct.iter_unpack("<Q", data[:whole]):
            block = block * _MIX & _BITS
            state = (state ^ (block ^ block >> 47) * _MIX) * _MIX & _BITS
    if whole < len(data):
        state = (state ^ int.from_bytes(data[whole:], "little")) * _MIX & _BITS
    state = (state ^ state >> 47) * _MIX & _BITS
    return state ^ state >> 47


def hash_ids(ids: NDArray[np.uint64], seeds: NDArray[np.uint64]) -> NDArray[np.uint32]:
    """Four hashes of each id, on a new last axis."""
    block = ids * 0x87C37B91114253D5
    block = (block << 31 | block >> 33) * 0x4CF5AD432745937F
    salt = seeds ^ 8
    low = (block ^ salt) + salt
    low, high = _avalanche(low), _avalanche(low + salt)
    return np.stack([low + high, low + high + high], axis=-1).astype("<u8").view("<u4")


def _avalanche(state: NDArray[np.uint64]) -> NDArray[np.uint64]:
    shift = np.uint64(33)
    for factor in (0xFF51AFD7ED558CCD, 0xC4CEB9FE1A85EC53):
        state = (state ^ state >> shift) * np.uint64(factor)
    return state ^ state >> shift
