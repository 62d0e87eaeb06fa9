"""Fixtures for a real SMTP server on loopback."""

import email
import email.policy
import re

import pytest
from aiosmtpd.controller import Controller

from benchmarks.harness.ports import LOOPBACK, reserved_port
from spyhub import environment


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802 - aiosmtpd's name
        self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def last_link(self):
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
