"""Issues and hashes API tokens. They hold 256 random bits, so a fast hash is enough."""

import secrets
from hashlib import sha256

from accounts.models import Token, User


def digest_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def issue(account: User, label: str) -> str:
    """Creates a token and returns its text. Only the digest is stored."""
    token = f"spy_{secrets.token_urlsafe(32)}"
    Token.objects.create(account=account, label=label, digest=digest_of(token))
    return token
