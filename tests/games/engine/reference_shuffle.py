"""The shuffle as docs/records.md words it. This must import nothing of the project's."""

import re
from hashlib import sha256
from itertools import count
from pathlib import Path

DOC = (Path(__file__).parents[3] / "docs/records.md").read_text(encoding="utf-8")
RANKS = [*map(str, range(2, 11)), "jack", "queen", "king", "ace"]
PLAYING_CARDS = [f"{s}-{rank}" for s in ("spades", "hearts", "diamonds", "clubs") for rank in RANKS]
SPY_CARDS = [
    f"{colour}-{number}{letter}"
    for colour in ("blue", "yellow", "red", "green", "black")
    for number in range(1, 12)
    for letter in ("abcdef" if (colour, number) == ("black", 7) else [""])
]
SUITS = {
    suit: [f"{suit}-{card}" for card in cards.split()]
    for suit, cards in re.findall(r"^\| `(\w+)` \| ((?:[a-z]+ ){8})\|$", DOC, re.MULTILINE)
}


def frame(text):
    return len(text.encode()).to_bytes(4, "big") + text.encode()


def key_of(seed, entropy):
    return sha256(bytes.fromhex(seed) + b"".join(frame(text) for text in entropy)).digest()


def stream(key, label):
    for i in count():
        yield int.from_bytes(sha256(key + frame(label) + i.to_bytes(8, "big")).digest(), "big")


def below(blocks, n):
    return next(block % n for block in blocks if block < 2**256 // n * n)


def shuffle(blocks, items):
    items = list(items)
    for p in reversed(range(1, len(items))):
        other = below(blocks, p + 1)
        items[p], items[other] = items[other], items[p]
    return items


def lot(key, label, items):
    return shuffle(stream(key, label), items)[0]


def high_card(blocks, seats, pack, height):
    while len(seats) > 1:
        heights = [height(card) for card in shuffle(blocks, pack)[: len(seats)]]
        seats = [seat for seat, drew in zip(seats, heights, strict=True) if drew == max(heights)]
    return seats[0]


def dealt_round(cards, dealer, seats, out=()):
    ring = [(dealer + 1 + step) % seats for step in range(seats)]
    ring = [seat for seat in ring if seat not in out]
    piles = [[] for _seat in range(seats)]
    for place, card in enumerate(cards):
        piles[ring[place % len(ring)]].append(card)
    return piles


def black_spy_dealer(key, seats):
    def number(card):
        return int(re.search(r"\d+", card)[0])

    return high_card(stream(key, "dealer"), range(seats), SPY_CARDS, number)


def black_spy_hands(key, seats, deal):
    dealer = (black_spy_dealer(key, seats) + deal - 1) % seats
    hands = dealt_round(shuffle(stream(key, f"deal-{deal}"), SPY_CARDS), dealer, seats)
    return [sorted(hand, key=SPY_CARDS.index) for hand in hands]


def moderator_by_high_card(key, seats):
    def height(card):
        return RANKS.index(card.split("-")[1])

    return high_card(stream(key, "moderator"), seats, PLAYING_CARDS, height)


def role_cards(key, players, spies):
    blocks = stream(key, "roles")
    pack = shuffle(blocks, PLAYING_CARDS)
    wanted = [(RANKS[9:12], spies), (["10"], 1), (["ace"], 1), (RANKS[:8], players - spies - 2)]
    listed = []
    for ranks, many in wanted:
        listed += [card for card in pack if card.split("-")[1] in ranks][:many]
    return shuffle(blocks, listed)


def identities(key, seats):
    suits = [shuffle(stream(key, suit), cards) for suit, cards in SUITS.items()]
    return [[cards[seat] for cards in suits] for seat in range(seats)]


def piles(key, seats, deal, dealer, exposed=()):
    hidden = [[card for card in own if card not in exposed] for own in identities(key, seats)]
    pack = shuffle(stream(key, f"deal-{deal}"), [card for own in hidden for card in own])
    return dealt_round(pack, dealer, seats, [seat for seat in range(seats) if not hidden[seat]])


def row(number):
    return [f"{file}{number}" for file in "abcdefgh"]


def set_up_by_lot(key, seat):
    front = row(2 if seat == below(stream(key, "black"), 2) else 7)
    spies = shuffle(stream(key, f"place-{seat}-spies"), front)[:5]
    traps = [lot(key, f"place-{seat}-trap-{number}", row(number)) for number in range(3, 7)]
    return sorted(spies), sorted(traps)


def move_by_lot(key, made, own, others, stood_on, own_traps):
    legal = [
        (origin, target)
        for origin in sorted(own)
        for target in (square for number in range(1, 9) for square in row(number))
        if target not in own | others
        and all(abs(ord(a) - ord(b)) <= 1 for a, b in zip(origin, target, strict=True))
    ]
    moves = shuffle(stream(key, f"move-{made}"), legal)
    safe = [move for move in moves if move[1][1] in "1278" or move[1] in stood_on]
    return (safe or [move for move in moves if move[1] not in own_traps] or moves)[0]
