"""Which email addresses count. An unconfirmed one may be a stranger's, so it counts for nothing.

Any number of accounts may list an address, and one may confirm it. `User.email` is allauth's copy
of an address, confirmed or not, and is never consulted.
"""

from allauth.account.models import EmailAddress
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.db.models import QuerySet

from accounts.models import User


def confirmed_of(player_id: int) -> QuerySet[EmailAddress]:
    """The player's confirmed addresses. Their mail goes to the first."""
    own: QuerySet[EmailAddress] = EmailAddress.objects.filter(user__player=player_id, verified=True)
    return own.order_by("-primary", "pk")


def owner_of(email: str) -> User | None:
    """The account that has confirmed this address."""
    confirmed = User.objects.filter(emailaddress__email=email.lower(), emailaddress__verified=True)
    return confirmed.first()


def mailbox_of(email: str) -> str:
    """The address without a `+tag` or dots, so that all spellings of it share a rate limit."""
    name, _, domain = email.lower().rpartition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{domain}"


class ResetTokenGenerator(PasswordResetTokenGenerator):
    """Signs mailed reset links. Removing a confirmed address voids them, as a login does."""

    # Not allauth's salt, with which links were once signed for unconfirmed addresses too.
    key_salt = "spyhub.reset-by-email"

    def _make_hash_value(self, user: User, timestamp: int) -> str:
        confirmed = sorted(confirmed_of(user.player.pk).values_list("pk", flat=True))
        return f"{super()._make_hash_value(user, timestamp)}{confirmed}"
