"""Who may sign up, when the site is not open to all."""

from django.contrib.sessions.backends.base import SessionBase
from django.db.models import F, QuerySet

from accounts.models import SignUpLink, SiteSettings

_SESSION_KEY = "sign_up_link"


class NoPlaceLeft(Exception):
    """Somebody else took the link's last place while the form was being checked."""


def _link_in(session: SessionBase) -> QuerySet[SignUpLink]:
    return SignUpLink.usable().filter(key=session.get(_SESSION_KEY, ""))


def remember(session: SessionBase, key: str) -> None:
    """Remembers in the session which sign-up link the visitor has opened."""
    session[_SESSION_KEY] = key.lower()[:40]


def may_sign_up(session: SessionBase) -> bool:
    mode = SiteSettings.current().sign_up
    if mode == SiteSettings.SignUp.INVITATION:
        return _link_in(session).exists()
    return mode == SiteSettings.SignUp.OPEN


def take_place(session: SessionBase) -> None:
    """Uses up one place on the session's link, if sign-up is by invitation."""
    by_invitation = SiteSettings.current().sign_up == SiteSettings.SignUp.INVITATION
    if by_invitation and not _link_in(session).update(places=F("places") - 1):
        raise NoPlaceLeft
