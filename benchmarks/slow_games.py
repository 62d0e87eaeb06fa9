"""What waiting games cost: an idle sweep among 10,000, and opening the longest beside a new one."""

import argparse
import statistics
import tempfile
import time
from itertools import cycle
from pathlib import Path

import psycopg

from tests.support.cluster import Site
from tests.support.cluster.client import Player, browser, first_choice, start_table

_SWEEP = (
    "SELECT scope, kind, subject, due_at FROM jobs_job "
    "WHERE due_at <= now() + interval '1 s' ORDER BY due_at LIMIT 2000"
)
_IDLE_SECONDS = 10
_OPENINGS = 100
_LONGEST_MOVES = 2000


def _copy_game(database: psycopg.Connection, table_id: str, copies: int) -> None:
    """Inserts copies of a real slow game, with its seats and its jobs, due over the coming day."""
    new_id = "'copy' || lpad(n::text, 8, '0')"
    for name, key in (("tables_table", "id"), ("tables_seat", "table_id"), ("jobs_job", "scope")):
        found = database.execute(f"SELECT * FROM {name} LIMIT 0").description or ()
        columns = [column.name for column in found if column.name != "id" or key == "id"]
        changed = {key: new_id, "due_at": "now() + interval '1 h' + n * interval '8 s'"}
        values = ", ".join(changed.get(column, f'"{column}"') for column in columns)
        names = ", ".join(f'"{column}"' for column in columns)
        database.execute(
            f"INSERT INTO {name} ({names}) SELECT {values} "
            f"FROM {name}, generate_series(1, %s) n WHERE {key} = %s",
            [copies, table_id],
        )
    database.execute("ANALYZE")


def _idle_statements(site: Site, database: psycopg.Connection) -> list[str]:
    """Returns the statements on jobs or tables that PostgreSQL logs while nothing happens."""

    def log(level: str) -> None:
        database.execute(f"ALTER SYSTEM SET log_statement = '{level}'")
        database.execute("SELECT pg_reload_conf()")

    log("all")
    time.sleep(1)
    start = len(site.postgres.log_text())
    time.sleep(_IDLE_SECONDS)
    lines = site.postgres.log_text()[start:].splitlines()
    log("none")
    return [line for line in lines if '"jobs_job"' in line or '"tables_table"' in line]


def _play_long_game(players: list[Player], moves: int) -> str:
    """Plays this many moves of Logical Spies. Nobody accuses, so the game does not end."""
    options = {"pace": 0, "rounds": 50}
    table_id = start_table(players, game="logical_spies", clock="slow", options=options)
    for player in cycle(players):
        table = player.table(table_id)
        for _turn in range(20):
            if moves and table["prompts"]:
                stop = {"choice": ["stop"]} if "stop" in table["prompts"][0]["from"] else {}
                table = player.post(f"/tables/{table_id}/actions", **first_choice(table) | stop)
                moves -= 1
        if not moves:
            break
    return table_id


def _opening_milliseconds(site: Site, name: str, table_ids: list[str]) -> list[float]:
    """Returns the median time to fetch each table's page, which includes its recap."""
    log_in = (
        "from django.test import Client; client = Client(); "
        f"client.force_login(User.objects.named({name!r})); print(client.session.session_key)"
    )
    cookie = {"Cookie": f"sessionid={site.command('shell', '-c', log_in).stdout.split()[-1]}"}
    times: list[list[float]] = [[] for _table in table_ids]
    with browser(site.url) as http:
        for _opening in range(_OPENINGS):
            for taken, table_id in zip(times, table_ids, strict=True):
                began = time.perf_counter()
                http.get(f"/tables/{table_id}", headers=cookie).text.index('id="boot"')
                taken.append(1000 * (time.perf_counter() - began))
    return [statistics.median(taken) for taken in times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder), True, servers=1) as site:
        players = site.new_players("ada", "ben", "cleo", "dev")
        longest, newest = _play_long_game(players, _LONGEST_MOVES), _play_long_game(players, 1)
        with psycopg.connect(site.postgres.url, autocommit=True) as database:
            _copy_game(database, start_table(players[:3], clock="slow"), games)
            statements = _idle_statements(site, database)
            plan = [line for (line,) in database.execute(f"EXPLAIN ANALYZE {_SWEEP}")]
        print(f"{games} slow games wait. Statements on jobs or tables in {_IDLE_SECONDS} idle s:")
        # The two real games may have an alert to send meanwhile.
        sweeps = sum('"jobs_job"."due_at" <=' in statement for statement in statements)
        print(f"  {sweeps} sweeps, and {len(statements) - sweeps} others")
        print(*(f"  {line}" for line in plan), sep="\n")
        times = _opening_milliseconds(site, "dev", [newest, longest])
        for table_id, taken in zip((newest, longest), times, strict=True):
            print(
                f"Opening a game of {players[3].table(table_id)['cursor']} events: {taken:.1f} ms"
            )


if __name__ == "__main__":
    main()
