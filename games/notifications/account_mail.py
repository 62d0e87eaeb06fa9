"""Sends the links that confirm an address or reset a password, from a job that is retried.

The job holds no link: it makes one as it sends, if the address still calls for it.
"""

from datetime import timedelta
from email.utils import make_msgid
from typing import Any

from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from allauth.core import ratelimit
from django.contrib import messages
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext

from accounts import email_addresses
from accounts.auth.adapter import AccountAdapter
from accounts.mail import is_on
from accounts.models import SiteSettings
from games.engine.text import phrase as _
from games.jobs import queue
from games.jobs.kinds import JobKind, Queue
from games.jobs.models import Job
from games.notifications import inbox, mail

_MOST_ATTEMPTS = 12


class QueuedMailAdapter(AccountAdapter):
    """Queues allauth's mail, so that no page waits for the mail server."""

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: EmailConfirmationHMAC, signup: bool
    ) -> None:
        """Queues the mail if it may be sent, and says which of these happened."""
        address = emailconfirmation.email_address
        level = messages.WARNING
        if address.verified:
            level, said = messages.INFO, gettext("%(email)s is already confirmed.")
        elif not is_on():
            said = gettext("Email is off on this site, so %(email)s cannot be confirmed yet.")
        elif not _within_limits(request, address):
            said = gettext(
                "Too many emails have been asked for, so no new one goes to %(email)s. "
                "Use a link that is there already, or try again later."
            )
        else:
            _queue(CONFIRMATION_JOB, address)
            level, said = messages.INFO, gettext("We will email %(email)s so you can confirm it.")
        messages.add_message(request, level, said % {"email": address.email})

    def send_password_reset_mail(self, user: Any, email: str, context: dict[str, Any]) -> None:
        for address in email_addresses.confirmed_of(user.player.pk).filter(email=email.lower()):
            _queue(RESET_JOB, address)


def _within_limits(request: HttpRequest, address: EmailAddress) -> bool:
    """Counts one confirmation mail against the rate limits, and says whether it may be sent.

    The account is counted first, so that one account cannot use up a mailbox's allowance.
    """
    mailbox = email_addresses.mailbox_of(address.email)
    keys = {
        "confirmations_by_account": f"{address.user_id}:{mailbox}",
        "confirmations_to_mailbox": mailbox,
    }
    return all(
        ratelimit.consume(request, action=action, key=key, user=address.user)
        for action, key in keys.items()
    )


def _queue(kind: JobKind, address: EmailAddress) -> None:
    payload = {
        # A worker does not know which port or network the server listens on.
        "site_url": mail.site_url(),
        "language": translation.get_language(),
        "message_id": make_msgid(domain=mail.sender_domain()),
    }
    queue.schedule(kind, str(address.pk), timezone.now(), payload)


def _send_confirmation(job: Job) -> None:
    address = EmailAddress.objects.filter(pk=int(job.subject), verified=False).first()
    if address is None:
        return
    if owner := email_addresses.owner_of(address.email):
        template, context = "address_in_use", {"owner": owner, "path": reverse("account_login")}
    else:
        path = reverse("account_confirm_email", args=[EmailConfirmationHMAC(address).key])
        template, context = "email_confirmation", {"path": path}
    try:
        sent = _send(job, address, template, context)
    except OSError:
        if job.attempts == _MOST_ATTEMPTS - 1:
            _tell_of_failure(address)
        raise
    if not sent:
        _tell_of_failure(address)


def _tell_of_failure(address: EmailAddress) -> None:
    told = _(
        "The email that confirms %(email)s could not be sent. Check the address, and try again.",
        email=address.email,
    )
    inbox.notify(address.user.player.pk, told, reverse("account_email"))


def _send_reset_link(job: Job) -> None:
    confirmed = EmailAddress.objects.filter(verified=True, user__is_active=True)
    if address := confirmed.filter(pk=int(job.subject)).first():
        token = email_addresses.ResetTokenGenerator().make_token(address.user)
        keys = [user_pk_to_url_str(address.user), token]
        path = reverse("account_reset_password_from_key", args=keys)
        _send(job, address, "password_reset_key", {"path": path})


def _send(job: Job, address: EmailAddress, template: str, context: dict[str, Any]) -> bool:
    """Renders and sends one mail. Returns False if the mail server refuses it for good."""
    link = job.payload["site_url"] + context["path"]
    context = context | {"link": link, "account": address.user, "hub": SiteSettings.current()}
    with translation.override(job.payload["language"]):
        subject = render_to_string(f"account/email/{template}_subject.txt", context)
        body = render_to_string(f"account/email/{template}_message.txt", context)
    return mail.deliver(
        job.kind, address.email, subject, body.strip(), {"Message-ID": job.payload["message_id"]}
    )


# The lease doubles with each failure, so the attempts span about seven hours.
_LEASE = timedelta(minutes=1)
CONFIRMATION_JOB = JobKind(
    "confirmation_email", Queue.MAIL, _send_confirmation, _LEASE, _MOST_ATTEMPTS
)
RESET_JOB = JobKind("reset_email", Queue.MAIL, _send_reset_link, _LEASE, _MOST_ATTEMPTS)
