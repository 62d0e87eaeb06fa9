from accounts.models.audit import AuditEntry
from accounts.models.people import Block, Player, Token, User, UserManager
from accounts.models.site import SignUpLink, SiteSettings

__all__ = [
    "AuditEntry",
    "Block",
    "Player",
    "SignUpLink",
    "SiteSettings",
    "Token",
    "User",
    "UserManager",
]
