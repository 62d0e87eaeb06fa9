"""All chance in a game, derived from its seed. docs/records.md specifies the method."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Self, TypeVar

T = TypeVar("T")

_BLOCK_RANGE = 1 << 256


def commitment_to(seed: str) -> str:
    """The hash that is published before a game, and proves later that its seed was not changed."""
    return sha256(bytes.fromhex(seed)).hexdigest()


def _framed(text: str) -> bytes:
    """The text with a length prefix, which keeps ("ab", "c") and ("a", "bc") apart."""
    encoded = text.encode()
    return len(encoded).to_bytes(4) + encoded


class Stream:
    """A repeatable stream of random numbers: SHA-256 in counter mode."""

    def __init__(self, prefix: bytes) -> None:
        self._prefix = prefix
        self._counter = 0

    def below(self, bound: int) -> int:
        """A uniform random integer from 0 to `bound - 1`."""
        unbiased_limit = _BLOCK_RANGE - _BLOCK_RANGE % bound
        while True:
            block = int.from_bytes(sha256(self._prefix + self._counter.to_bytes(8)).digest())
            self._counter += 1
            if block < unbiased_limit:
                return block % bound

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A shuffled copy, by Fisher-Yates from the last place down."""
        result = list(items)
        for place in range(len(result) - 1, 0, -1):
            other = self.below(place + 1)
            result[place], result[other] = result[other], result[place]
        return result


@dataclass(frozen=True)
class Chance:
    """A game's source of randomness.

    Each use of chance names its own stream, so no order of moves can steer a later deal.
    """

    key: bytes

    @classmethod
    def mixed(cls, seed: str, entropy: Sequence[str]) -> Self:
        """The chance that comes from the server's seed and the players' entropy together."""
        return cls(sha256(bytes.fromhex(seed) + b"".join(map(_framed, entropy))).digest())

    def stream(self, label: str) -> Stream:
        return Stream(self.key + _framed(label))
