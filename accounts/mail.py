"""Whether the site can send email."""

from django.conf import settings

HOW_TO_TURN_ON = (
    "To turn it on, set EMAIL_URL, as in smtp+tls://user:password@mail.example.org:587, "
    "and restart the server and any workers."
)


def is_on() -> bool:
    """Whether a mail server is set. Without `EMAIL_URL`, Django's dummy backend drops all mail."""
    return settings.EMAIL_BACKEND != "django.core.mail.backends.dummy.EmailBackend"
