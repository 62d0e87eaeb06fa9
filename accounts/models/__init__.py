from accounts.models.audit import AuditEntry
from accounts.models.people import Block, Player, Token, User, UserManager
from accounts.models.preferences import Holiday, Preferences
from accounts.models.site import SignUpLink, SiteSettings

__all__ = [
    "AuditEntry",
    "Block",
    "Holiday",
    "Player",
    "Preferences",
    "SignUpLink",
    "SiteSettings",
    "Token",
    "User",
    "UserManager",
]
