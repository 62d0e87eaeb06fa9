import os
import shlex
import shutil
import socket
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from accounts.models import User
from games.tables.addresses import is_this_machine_only
from spyhub.operations.backups import automatic
from spyhub.operations.migrating import migrate
from spyhub.serving import network, server

_EVERY_ADDRESS = ("0.0.0.0", "::")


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
        listener = _bind(host, port)
        port = listener.getsockname()[1]
        migrate()
        automatic.begin_daily()
        _admit_hosts(host, port)
        settings.LOCAL_URL = (
            f"http://{_in_url('127.0.0.1' if host in _EVERY_ADDRESS else host)}:{port}"
        )
        self._greet(settings.LOCAL_URL, lan)
        connection.close()
        server.run(listener)

    def _greet(self, url: str, lan: bool) -> None:
        say = self.stdout.write
        say(f"SpyHub is at {settings.PUBLIC_URL or url}  (Ctrl+C stops it)")
        if settings.LAN_URL:
            say(f"On this network: {settings.LAN_URL}")
            if lan:
                _print_qr_code(settings.PUBLIC_URL or settings.LAN_URL)
        elif lan:
            say("No network that other devices could reach was found. Join one and start again.")
        elif not settings.PUBLIC_URL:
            say("Only this computer can reach it. Add --lan to let friends on your network in.")
        if connection.vendor == "sqlite":
            say(f"Games are kept in {connection.settings_dict['NAME']}")
        if settings.REDIS_URL:
            say(f"Timers and bots need a worker. To run one{_how_to_run('worker')}")
        if not User.objects.filter(is_superuser=True).exists():
            say(f"There is no admin yet. To make one{_how_to_run('createsuperuser')}")
        self.stdout.flush()


def _bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0].rstrip(".")
        advice = "Choose another with --port or --host."
        raise CommandError(f"cannot listen on {host} port {port}: {cause}. {advice}") from error


def _admit_hosts(host: str, port: int) -> None:
    if host in _EVERY_ADDRESS:
        reachable = network.local_addresses()
    else:
        reachable = [] if is_this_machine_only(host) else [_in_url(host)]
    settings.ALLOWED_HOSTS += [_in_url(host), *reachable, *network.local_names()]
    if reachable:
        settings.LAN_URL = f"http://{reachable[0]}:{port}"


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _print_qr_code(url: str) -> None:
    unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(url).terminal(compact=unicode, border=2)


def _how_to_run(command: str) -> str:
    """Another terminal lacks these settings. The URLs may hold passwords, so are only named."""
    urls = " and ".join(name for name in ("DATABASE_URL", "REDIS_URL") if os.environ.get(name))
    typed = f"{_own_command()} {command}"
    if os.environ.get("SPYHUB_DATA_DIR"):
        typed = f"SPYHUB_DATA_DIR={shlex.quote(str(settings.DATA_DIR))} {typed}"
    return f", with the same {urls}: {typed}" if urls else f": {typed}"


def _own_command() -> str:
    """What to type to run this installation, which may not be on the PATH."""
    installed = shutil.which("spyhub", path=Path(sys.executable).parent)
    if installed and installed == shutil.which("spyhub"):
        return "spyhub"
    return shlex.join([installed] if installed else [sys.executable, "-m", "spyhub"])
