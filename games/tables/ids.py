"""Ids that cannot be guessed."""

import secrets

# No 0, 1, i, l or o, which are misread when an id is copied by eye. Twelve of these are 59 bits.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"


def new_id() -> str:
    return "".join(secrets.choice(_LETTERS) for _letter in range(12))
