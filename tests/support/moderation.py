"""Moderators and players, working through their pages."""

from dataclasses import dataclass

from django.apps import apps
from django.contrib.sessions.models import Session

from games.moderation.models import Case, Sanction
from tests.support.api import Caller, accepted
from tests.support.pages import page


def everything_stored():
    """Every column of every row, and what the sessions hold, in lower case."""
    rows = [list(model._base_manager.values()) for model in apps.get_models()]
    return str([rows, [session.get_decoded() for session in Session.objects.all()]]).lower()


def report(visitor, subject="player", **about):
    body = {"subject": subject, "table": visitor.table_id, "category": "abuse"} | about
    accepted(visitor.send("POST", "/reports", body), 201)
    return Case.objects.order_by("pk").last()


@dataclass
class Desk:
    caller: Caller

    def read(self, path="/desk"):
        return page(self.caller, path)

    def on_case(self, case, action, **fields):
        fields = {"seen": case.reports.count()} | fields
        return page(self.caller, case.get_absolute_url(), action=action, **fields)

    def on_player(self, who, action, **fields):
        return page(self.caller, who.player.desk_url, action=action, **{"reason": "Why"} | fields)

    def attempt(self, kind, who, **fields):
        return self.on_player(
            who, "impose", kind=kind, player=who.player.pk, **{"hours": 0} | fields
        )

    def impose(self, kind, who, **fields):
        before = Sanction.objects.count()
        text = self.attempt(kind, who, **fields)
        assert Sanction.objects.count() == before + 1, text
        return Sanction.objects.latest("pk")

    def undo(self, sanction, who):
        return self.on_player(who, "undo", sanction=sanction.pk, reason="A mistake")
