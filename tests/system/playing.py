"""Steps that many system tests share."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from threading import Barrier

from games import catalog
from games.engine.record import verify
from tests.support.cluster.client import first_choice, start_table
from tests.system.sockets import all_watching

PASSWORD = "correct horse battery"


def at_once(*calls):
    gate = Barrier(len(calls))

    def run(call):
        gate.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def move(player, table_id):
    return player.post(f"/tables/{table_id}/actions", **first_choice(player.table(table_id)))


def play_out(socket):
    """Answers every prompt until the game ends. A timeout may get there first."""
    while socket.table["status"] != "finished":
        before = socket.table
        if before["prompts"]:
            reply = socket.ask({"type": "action", **first_choice(before)})
            assert reply["type"] == "ack" or reply["status"] == 409, reply
        while socket.table == before:
            socket.read()


def play_all_out(sockets):
    at_once(*(lambda socket=socket: play_out(socket) for socket in sockets))


def finish(players, table_id):
    """Plays the table to its end over sockets, and returns its record."""
    with all_watching(players, table_id) as sockets:
        play_all_out(sockets)
    return players[0].get(f"/tables/{table_id}/record")


def start_ambassadors(players, clock="untimed", **options):
    return start_table(players, game="ambassadors", clock=clock, options=options)


def verifies(record):
    """Replays the record as `spyhub verify` does, without the cost of starting a process."""
    return verify(record, catalog.rules_of).result == record["result"]


def tasks_taken(broker):
    """Counts the tasks that workers have taken. Celery adds each to a sorted set in Redis."""
    return broker.info("commandstats").get("cmdstat_zadd", {}).get("calls", 0)


def seats_in(events, kind):
    return [event["seat"] for event in events if event["type"] == kind]


def deadline_of(table):
    return datetime.fromisoformat(table["deadline"])


def sleep_past(moment, seconds):
    time.sleep(max(0, (moment - datetime.now(UTC)).total_seconds() + seconds))


def submit(http, path, page=None, **fields):
    """Posts a form, with the CSRF token of the page that holds it."""
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', http.get(page or path).text)[1]
    return http.post(path, data={"csrfmiddlewaretoken": token, **fields})


def sign_up(http, name):
    assert submit(http, "/accounts/signup/", username=name, password1=PASSWORD).status_code == 302
    return {"Cookie": f"sessionid={http.cookies['sessionid']}"}
