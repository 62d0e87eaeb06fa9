"""Carries the secret key in a backup, since logins, guests' sessions and push depend on it."""

from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac

from spyhub import environment
from spyhub.operations.backups import archive

_AT_STAKE = "or everyone is logged out, guests lose their seats and push alerts stop"


def fingerprint() -> str:
    """A value that tells secret keys apart without revealing them."""
    return salted_hmac("backup", "", algorithm="sha256").hexdigest()[:16]


def generated() -> str | None:
    """The secret key if the site made it, or None if the operator supplies it."""
    return None if environment.given_secret_key() else str(settings.SECRET_KEY)


def adopt(header: archive.Header) -> str:
    """Installs a backup's secret key. Returns what the operator must still do, if anything."""
    if header.key_fingerprint == fingerprint():
        return ""
    if header.secret_key is None:
        return f"Before you start, set SPYHUB_SECRET_KEY as the old site had it, {_AT_STAKE}."
    path = settings.DATA_DIR / environment.SECRET_KEY_FILE
    if path.exists():
        # Another site may use this folder.
        aside = path.with_name(f"{path.name}.replaced-{timezone.now():%Y%m%d-%H%M%S}")
        with archive.atomic_write(aside) as file:
            file.write(path.read_bytes())
    with archive.atomic_write(path) as file:
        file.write(header.secret_key.encode())
    if environment.given_secret_key():
        return f"Before you start, set SPYHUB_SECRET_KEY to the text in {path}, {_AT_STAKE}."
    return ""
