"""Chance, against a second implementation that shares no code with the first."""

import hashlib
import struct
from collections import Counter
from itertools import count, permutations

import pytest

from games.engine.chance import Chance, commitment_to

SEED = "0123456789abcdef" * 4


def _blocks(entropy, label):
    def framed(text):
        return struct.pack(">I", len(text.encode("utf-8"))) + text.encode("utf-8")

    key = hashlib.sha256(bytes.fromhex(SEED))
    for text in entropy:
        key.update(framed(text))
    for counter in count():
        block = key.digest() + framed(label) + struct.pack(">Q", counter)
        yield int(hashlib.sha256(block).hexdigest(), 16)


def _below(blocks, bound):
    return next(block % bound for block in blocks if block // bound < 2**256 // bound)


def test_the_commitment_is_the_sha256_of_the_seeds_bytes():
    expected = "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925"
    assert commitment_to("00" * 32) == expected


# The last bound rejects about half of all blocks.
@pytest.mark.parametrize("bound", [1, 2, 60, 2**64, 2**255 + 1])
def test_numbers_follow_the_documented_method(bound):
    stream, blocks = Chance.mixed(SEED, ["a", ""]).stream("lot"), _blocks(["a", ""], "lot")
    assert [stream.below(bound) for _ in range(20)] == [_below(blocks, bound) for _ in range(20)]


@pytest.mark.parametrize("entropy", [[], ["", ""], ["Żofia", "🕵"]])
def test_shuffles_follow_the_documented_method(entropy):
    blocks, pile, dealt = _blocks(entropy, "deal-1"), list(range(60)), []
    while len(pile) > 1:
        place = _below(blocks, len(pile))
        dealt.insert(0, pile[place])
        pile[place] = pile[-1]
        pile.pop()
    assert Chance.mixed(SEED, entropy).stream("deal-1").shuffled(range(60)) == pile + dealt


def test_entropy_cannot_be_moved_between_players_unnoticed():
    splits = (["ab", "c"], ["a", "bc"], ["c", "ab"], ["abc"], ["abc", ""])
    assert len({Chance.mixed(SEED, entropy) for entropy in splits}) == len(splits)


def test_every_order_is_about_equally_likely():
    stream = Chance.mixed(SEED, []).stream("fairness")
    seen = Counter(tuple(stream.shuffled("abc")) for _ in range(6000))
    assert all(900 < seen[order] < 1100 for order in permutations("abc"))
