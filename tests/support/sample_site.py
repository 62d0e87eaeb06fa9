"""A site with one of everything, and an address for every route in the URL map."""

import re
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import dataclass

from django.core.management import call_command
from django.core.signing import Signer
from django.db import connection
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from accounts.auth import tokens
from accounts.models import SignUpLink
from games.campaigns.models import Campaign, Scorepad
from games.moderation import account_management
from games.tables import storage
from games.tables.room import seat_transfers
from tests.support.api import Caller
from tests.support.moderation import report


@dataclass(frozen=True)
class Route:
    pattern: str
    name: str | None
    keys: tuple[str, ...]


def routes(resolver=None, prefix="", space="", keys=()):
    for entry in (resolver or get_resolver()).url_patterns:
        pattern = prefix + re.sub(r"<\w+:", "<", str(entry.pattern))
        found = (*keys, *entry.pattern.regex.groupindex)
        if isinstance(entry, URLResolver):
            inner = f"{space}{entry.namespace}:" if entry.namespace else space
            yield from routes(entry, pattern, inner, found)
        else:
            yield Route(pattern, entry.name and space + entry.name, found)


class SampleSite:
    """Fills the site with a caller in every role, and one of everything that a URL can name.

    The host organises a campaign, and hosts a private room game that the spectator may watch.
    """

    def __init__(self, member, guest, club):
        season = club(3)
        host, player, suspended = season.people
        spectator, moderator = member(cookie=True), member(cookie=True, is_staff=True)
        self.roles = {
            "anonymous": Caller(Client(), None),
            "guest": guest(),
            "outsider": member(cookie=True),
            "spectator": spectator,
            "player": player,
            "host": host,
            "organiser": club(1).organiser,
            "moderator": moderator,
            "suspended": suspended,
            "admin": member(cookie=True, is_staff=True, is_superuser=True),
        }
        for account, caller in ((c.player.account, c) for c in self.roles.values() if c.player):
            if account:
                account.set_password("a long quiet night")
                account.save()
                caller.client.force_login(account)
        table = host.host(visibility="private", room=True, rated=False, clock="untimed")
        for other in (player, suspended, spectator):
            table.do("invitations", name=other.name)
        for other in (player, suspended):
            other.at(table.table_id).do("join")
        table.do("start")
        table.do("messages", text="Hello")
        self.table, self.season = table, season
        self.case = report(player.at(table.table_id), seat=0)
        self.keys = self._keys(season, table)
        call_command("suspend", suspended.name, reason="Why", verbosity=0)
        self.keys["sanction_id"] = suspended.player.sanctions.get().pk

    def _keys(self, season, table):
        host, campaign = season.organiser, season.campaign
        season.post(host, "members", "hold", name="Held")
        tokens.issue(host.player.account, "script")
        locked_out = self.roles["outsider"].player.account
        evening = Campaign.objects.create(name="Tonight", games={}, evening=True, stage="running")
        evening.nights.create(starts_at=timezone.now())
        host.client.post("/scorepads/new", {"name-0": "Ann", "name-1": "Bo", "name-2": "Cy"})
        pad = Scorepad.objects.get(keeper=host.player)
        link = SignUpLink.objects.create(places=1, expires_at=timezone.now())
        self.by_route = {
            "take_seat": {
                "token": seat_transfers.make_offer(storage.load(table.table_id), host.person, 1)
            },
            "recover": {"token": account_management.RESET_TOKENS.make_token(locked_out)},
            "unsubscribe": {
                "token": Signer(salt="unsubscribe").sign_object([host.player.pk, "turn"])
            },
            "carry_here": {
                "token": self.roles["guest"]
                .client.post("/me/carry")
                .context["link"]
                .rpartition("/")[2]
            },
            "evening_screen": {"invite": evening.invite},
            "claim_place": {"key": campaign.members.get(player=None).key},
            "calendar_feed": {"key": season.place_of(host).key},
            "sign_up_link": {"key": link.key},
            "campaign_export": {"name": "standings.csv"},
        }
        return {
            **dict.fromkeys(("id", "table_id"), table.table_id),
            **dict.fromkeys(("game", "tab"), "black_spy"),
            "seat": 1,
            "name": host.name,
            "campaign_id": campaign.pk,
            "invite": campaign.invite,
            "member_id": season.place_of(host).pk,
            "night_id": campaign.nights.create(starts_at=timezone.now()).pk,
            "match_id": season.paper_match(season.people).pk,
            "pad_id": pad.pk,
            "case_id": self.case.pk,
            "player_id": host.player.pk,
            "account_id": locked_out.pk,
            "token_id": host.player.account.tokens.get().pk,
        }

    def address_of(self, route):
        if route.name is None or route.name.startswith("admin:"):
            return "/" + re.sub(r"\(\?P<\w+>[^)]*\)|<\w+>|[$^]", _any_value, route.pattern)
        keys = self.keys | self.by_route.get(route.name, {})
        keys |= {"id": self.season.id} if "v1/campaigns" in route.pattern else {}
        return reverse(route.name, kwargs={key: keys.get(key, "1") for key in route.keys})

    @contextmanager
    def rewindable(self):
        """Gives a function that undoes all changes since, in the database and the browsers."""
        cookies = {role: each.client.cookies.output() for role, each in self.roles.items()}
        with closing(sqlite3.connect(":memory:")) as saved:
            connection.connection.backup(saved)
            clean = _write_counts()

            def rewind():
                nonlocal clean
                if _write_counts() != clean:
                    saved.backup(connection.connection)
                    clean = _write_counts()
                for role, each in self.roles.items():
                    each.client.cookies.clear()
                    each.client.cookies.load(cookies[role].replace("Set-Cookie: ", ""))

            yield rewind


def _write_counts():
    """Returns two numbers, which change when this connection writes and when any other does."""
    database = connection.connection
    return database.total_changes, database.execute("PRAGMA data_version").fetchone()[0]


def _any_value(found):
    return "" if found[0] in "$^" else "tables" if "app_label" in found[0] else "1"
