"""The thirty-two cards."""

Card = str

_VALUES = {
    "country": "russia britain france egypt japan brazil india america",
    "codename": "fox owl cobra shark spider stag scorpion bat",
    "gadget": "camera umbrella watch pen radio key lipstick binoculars",
    "hideout": "lighthouse submarine casino train windmill castle airship cabin",
}

SUITS: dict[str, tuple[Card, ...]] = {
    suit: tuple(f"{suit}-{value}" for value in values.split()) for suit, values in _VALUES.items()
}
DECK: tuple[Card, ...] = tuple(card for cards in SUITS.values() for card in cards)


def suit_of(card: Card) -> str:
    return card.partition("-")[0]
