"""Fixtures for a real SMTP server on loopback."""

import email
import email.policy
import re

import pytest
from aiosmtpd.controller import Controller

from spyhub import environment
from tests.support.cluster.ports import LOOPBACK, reserved_port
from tests.support.playing import run_due_jobs


class Inbox(list):
    # An SMTP reply, such as "550 No such user", that every recipient gets while it is set.
    refusal = None

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if not self.refusal:
            envelope.rcpt_tos.append(address)
        return self.refusal or "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 - aiosmtpd's name
        self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def delivered(self):
        """Runs the jobs that are due, and returns everyone who has had mail so far."""
        run_due_jobs()
        return [letter["To"] for letter in self]

    def last_link(self):
        run_due_jobs()
        return re.search(r"https?://\S+", self[-1].get_content())[0]


@pytest.fixture
def mail_port(settings):
    """Mail is sent by SMTP to this loopback port, where nothing listens yet."""
    with reserved_port() as port:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = LOOPBACK, port
        yield port


@pytest.fixture
def inbox(mail_port):
    received = Inbox()
    server = Controller(received, hostname=LOOPBACK, port=mail_port, ready_timeout=30)
    server.start()
    yield received
    server.stop()


@pytest.fixture
def mail_off(settings):
    """The mail settings of a site with no EMAIL_URL, which Django's test runner replaces."""
    settings.EMAIL_BACKEND = environment.mail()["EMAIL_BACKEND"]
