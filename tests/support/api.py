"""Callers of the HTTP API, in process."""

import json
from dataclasses import dataclass
from itertools import count

from django.test import Client

from accounts.models import Player
from games.common.person import Person

_action_ids = count()


def accepted(response, status=200):
    assert response.status_code == status, response.content
    return response.json()


def refusal(response):
    """The status and code of an answer, which must have the shape of a refusal."""
    body = response.json()
    assert body["detail"].endswith((".", "…")), body
    return response.status_code, body["code"]


@dataclass
class Caller:
    client: Client
    player: Player

    @property
    def name(self):
        return self.player.name

    @property
    def person(self):
        return Person.of(self.player)

    def send(self, method, path, body=None):
        data = "" if body is None else json.dumps(body)
        return self.client.generic(method, f"/api/v1{path}", data, "application/json")

    def read(self, path):
        return accepted(self.send("GET", path))

    def at(self, table_id):
        return Visitor(self.client, self.player, table_id)

    def host(self, game="black_spy", seats=3, **settings):
        created = self.send("POST", "/tables", {"game": game, "seats": seats, **settings})
        return self.at(accepted(created, 201)["id"])


@dataclass
class Visitor(Caller):
    """A caller at one table, seated or not. `get` and `post` may be refused; the rest may not."""

    table_id: str

    @property
    def path(self):
        return f"/tables/{self.table_id}"

    def get(self, route=""):
        return self.send("GET", f"{self.path}/{route}".rstrip("/"))

    def post(self, route, **body):
        return self.send("POST", f"{self.path}/{route}", body or None)

    def patch(self, **settings):
        return self.send("PATCH", self.path, settings)

    def note(self, about, text):
        return self.send("PUT", f"{self.path}/notes/{about}", {"text": text})

    def look(self, route=""):
        return accepted(self.get(route))

    def do(self, route, **body):
        return accepted(self.post(route, **body), 201 if route == "messages" else 200)

    def events(self, after=0):
        return self.look(f"events?after={after}")["items"]

    def heard(self):
        return [line["text"] for line in self.look("messages")["items"]]

    def action(self, **changes):
        """The body of a legal answer to the first prompt."""
        prompt = self.look()["prompts"][0]
        choice = prompt["from"][: prompt["choose"]]
        return {"id": f"a{next(_action_ids)}", "prompt": prompt["key"], "choice": choice} | changes

    def move(self, **changes):
        return self.do("actions", **self.action(**changes))

    def everything(self):
        """All that this visitor can fetch, byte for byte."""
        routes = ("", "events", "scorepad", "messages", "notes", "marks", "record", "replay")
        lists = (self.send("GET", path) for path in ("/tables", "/me/tables"))
        return [response.content for response in (*map(self.get, routes), *lists)]
