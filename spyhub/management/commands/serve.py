import socket
import sys
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from accounts import mail
from accounts.models import User
from games.common.links import is_local_host
from spyhub.management.hints import how_to_run
from spyhub.operations import server_lock
from spyhub.operations.backups import automatic
from spyhub.operations.migrating import migrate
from spyhub.serving import network, server

_EVERY_ADDRESS = ("0.0.0.0", "::")
# In ALLOWED_HOSTS a leading dot matches any beginning, so these admit every IPv4 address and mDNS
# name. No name in the public DNS ends like this, so DNS rebinding is still refused.
_ANY_LOCAL_HOST = [".local", *(f".{last}" for last in range(256))]


class Command(BaseCommand):
    help = "Migrate, then serve pages, API, sockets and static files."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", help="address to listen on (default 127.0.0.1)")
        parser.add_argument("--port", type=int, default=8000, help="default 8000")
        parser.add_argument(
            "--lan", action="store_true", help="listen for the local network, and show a QR code"
        )

    def handle(self, *args: Any, host: str | None, port: int, lan: bool, **options: Any) -> None:
        host = host or ("0.0.0.0" if lan else "127.0.0.1")
        with _bind(host, port) as listener, server_lock.hold():
            migrate()
            automatic.begin_daily()
            self._announce(host, listener.getsockname()[1], lan)
            connection.close()
            server.run(listener)

    def _announce(self, host: str, port: int, lan: bool) -> None:
        """Tells the settings, and then the operator, where the site can be reached."""
        in_container = host in _EVERY_ADDRESS and network.is_in_container()
        lan_urls = [f"http://{address}:{port}" for address in _lan_addresses(host)]
        settings.ALLOWED_HOSTS += _own_hosts(host, in_container)
        settings.LAN_URL = lan_urls[0] if lan_urls else ""
        settings.LOCAL_URL = (
            f"http://{_in_url('127.0.0.1' if host in _EVERY_ADDRESS else host)}:{port}"
        )
        self._say_where(lan_urls, lan, in_container)
        self._say_what_next()

    def _say_where(self, lan_urls: list[str], lan: bool, in_container: bool) -> None:
        say = self.stdout.write
        say(f"SpyHub is at {settings.PUBLIC_URL or settings.LOCAL_URL}  (Ctrl+C stops it)")
        if lan_urls:
            say(f"On this network: {lan_urls[0]}")
        if lan and (link := settings.PUBLIC_URL or settings.LAN_URL):
            _print_qr_code(link)
        if lan_urls[1:]:
            say(f"If phones cannot reach that, try {' or '.join(lan_urls[1:])}")
        if lan_urls or settings.PUBLIC_URL:
            return
        if in_container:
            say("This is a container or WSL, whose own address phones cannot reach.")
            if _trusts_visitors_address():
                say("Publish its port, and open the site at your computer's network address.")
                say("Links and QR codes then use that address. SPYHUB_PUBLIC_URL sets a fixed one.")
            else:
                say("Publish its port, and set SPYHUB_PUBLIC_URL to the address that players use.")
        elif lan:
            say("No network that other devices could reach was found. Join one and start again.")
        else:
            say("Only this computer can reach it. Add --lan to let friends on your network in.")

    def _say_what_next(self) -> None:
        say = self.stdout.write
        if connection.vendor == "sqlite":
            say(f"Games are kept in {connection.settings_dict['NAME']}")
        if settings.REDIS_URL:
            say(f"Timers and bots need a worker. To run one{how_to_run('worker')}")
        if not User.objects.filter(is_superuser=True).exists():
            say(f"There is no admin yet. To make one{how_to_run('createsuperuser')}")
        self.stdout.flush()


def _bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0].rstrip(".")
        advice = "Choose another with --port or --host."
        raise CommandError(f"cannot listen on {host} port {port}: {cause}. {advice}") from error


def _lan_addresses(host: str) -> list[str]:
    if host in _EVERY_ADDRESS:
        return network.lan_addresses()
    return [] if is_local_host(host) else [_in_url(host)]


def _own_hosts(host: str, in_container: bool) -> list[str]:
    """Returns the names and addresses to answer to."""
    hosts = [_in_url(host), *network.local_names()]
    if host in _EVERY_ADDRESS:
        hosts += network.local_addresses()
    if in_container and _trusts_visitors_address():
        hosts += _ANY_LOCAL_HOST
    return hosts


def _trusts_visitors_address() -> bool:
    """Whether links may use the address at which a visitor opened the site.

    Not with mail on: a visitor could have a password-reset link point at their own machine.
    """
    return not settings.PUBLIC_URL and not mail.is_on()


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _print_qr_code(url: str) -> None:
    unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(url).terminal(compact=unicode, border=2)
