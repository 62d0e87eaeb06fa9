import asyncio
import io
import json
import logging

import pytest
from django.db import IntegrityError, OperationalError

from spyhub.operations import logs

logger = logging.getLogger("games.tests")
HAND = ["red-1", "blue-4"]


@pytest.fixture
def logged():
    stream = io.StringIO()
    handler = logging.StreamHandler(stream)
    handler.setFormatter(logs.JsonFormatter())
    logging.root.addHandler(handler)
    yield lambda: [json.loads(line) for line in stream.getvalue().splitlines()]
    logging.root.removeHandler(handler)


def choke(hand):
    raise ValueError(f"cannot play from {hand}")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("postgres://spyhub:hunter2@db/spyhub", "postgres://***@db/spyhub"),
        ("redis://:p@ss@cache:6379", "redis://***@cache:6379"),
        ("Bearer spy_abc-DEF_ghi", "Bearer ***"),
        (f"seed {'9f86' * 16}", "seed ***"),
        ("/ws/tables/k3v9qx7mw2hd?after=4", "/ws/tables/k3v9***?after=4"),
        ("refused ada@spies.example", "refused ***"),
        ("Backed up to /srv/daily-2030-01-01.backup", "Backed up to /srv/daily-2030-01-01.backup"),
    ],
)
def test_secrets_are_taken_out_of_a_message(logged, text, shown):
    logger.error("%s", text)

    assert [line["message"] for line in logged()] == [shown]


def test_the_sites_own_key_is_taken_out(logged, settings):
    logger.error("key %s.", settings.SECRET_KEY)

    assert logged()[0]["message"] == "key ***."


def test_an_error_is_logged_by_its_kind_and_place_but_not_its_text(logged):
    try:
        try:
            choke(HAND)
        except ValueError as error:
            raise IntegrityError(f"Failing row contains {HAND}") from error
    except IntegrityError as error:
        logger.exception(f"Failed with {error!r}: %s, at %r", error, HAND)

    (line,) = logged()
    assert "red-1" not in json.dumps(line)
    assert (line["level"], line["logger"], line["error"]) == (
        "ERROR",
        logger.name,
        "IntegrityError",
    )
    assert line["traceback"].count("Traceback") == 2
    assert "in choke" in line["traceback"]


def test_the_machines_own_errors_are_quoted(logged):
    logger.error("The database failed: %s", OperationalError(f"disk is full\nDETAIL: {HAND}"))

    assert logged()[0]["message"] == "The database failed: disk is full"


def test_a_callback_that_fails_does_not_show_its_arguments(logged):
    async def fail():
        asyncio.get_running_loop().call_soon(choke, HAND)
        await asyncio.sleep(0)

    asyncio.run(fail())

    assert logged()[0]["message"] == "Exception in callback choke"


def test_a_request_that_fails_is_logged_by_its_route(logged, client, db, monkeypatch):
    monkeypatch.setattr("django.core.signing.loads", lambda *_, **__: choke(HAND))
    client.raise_request_exception = False

    assert client.get("/carry/open-sesame").status_code == 500

    (line,) = logged()
    assert line["message"] == "GET /carry/<str:token> answered 500"
    assert "open-sesame" not in json.dumps(line)


def test_text_is_as_discreet_as_json():
    record = logger.makeRecord("games", logging.ERROR, "", 0, "%s", ("spy_abc",), None)

    assert logs.TextFormatter().format(record).endswith("Z ERROR games: ***")
