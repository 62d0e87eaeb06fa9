"""Whether the site can send email."""

from django.conf import settings


def is_on() -> bool:
    """Whether a mail server is set. Without `EMAIL_URL`, Django's dummy backend drops all mail."""
    return settings.EMAIL_BACKEND != "django.core.mail.backends.dummy.EmailBackend"
