"""Generated requests and frames, on PostgreSQL: no 500, no hang, and no change by a refusal."""

import json

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support.cluster.client import start_table
from tests.system.sockets import watching

CHECKS = [
    *(not_a_server_error, status_code_conformance),
    *(content_type_conformance, response_schema_conformance),
]
SEEDED = settings(
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=20) | st.just("a\0")
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ANY_TEXT, inner, max_size=3),
    max_leaves=6,
)


def test_every_described_route_answers_as_described(cluster):
    ada, *others = cluster.new_players("fuzzer", "fuzzed", "bystander")
    schema = schemathesis.openapi.from_dict(ada.get("/openapi.json"))
    campaign = ada.post("/campaigns", name="Fuzz", games=["black_spy"])["id"]
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 35
    for operation in operations:
        fuzz(operation, ada, start_table([ada, *others], room=True, rated=False), campaign)


def fuzz(operation, ada, table_id, campaign):
    def facts():
        return [ada.get(f"/tables/{table_id}{route}") for route in ("", "/messages", "/marks")]

    @settings(SEEDED, max_examples=12)
    @given(
        st.one_of(operation.as_strategy(generation_mode=m) for m in schemathesis.GenerationMode),
        st.integers(0, 4),
    )
    def call(case, stray):
        # A made-up id reaches only the 404, so most calls are given a real one.
        if stray and "id" in (case.path_parameters or {}):
            case.path_parameters["id"] = campaign if "campaigns" in case.path else table_id
        changes = case.method.upper() != "GET"
        before = changes and facts()
        response = case.call(base_url=ada.url, headers=ada.headers, timeout=30)
        case.validate_response(response, checks=CHECKS)
        assert not changes or response.status_code < 400 or facts() == before

    call()


def test_no_frame_but_a_legal_move_changes_a_table(cluster):
    players = cluster.players[:3]
    table_id = start_table(players)
    before = [player.table(table_id) for player in players]
    prompt = before[0]["prompts"][0]
    near_miss = st.fixed_dictionaries(
        {
            "type": st.just("action"),
            "id": st.just("a") | ANY_JSON,
            "prompt": st.just(prompt["key"]) | ANY_JSON,
            "choice": st.lists(st.sampled_from(prompt["from"]), max_size=2) | ANY_JSON,
        },
        optional={"seat": ANY_JSON},
    )
    typed = st.dictionaries(st.just("type"), st.sampled_from(["ping", "table", "ack"]) | ANY_JSON)
    frames = (near_miss | typed | ANY_JSON).map(json.dumps) | st.text() | st.binary()
    with watching(players[0], table_id) as socket:

        @settings(SEEDED, max_examples=400)
        @given(frames)
        def send(frame):
            reply = socket.ask(frame)
            assert reply["type"] == "pong" or 400 <= reply["status"] < 500

        send()
        assert len(socket.of_type("table")) == 1
    assert [player.table(table_id) for player in players] == before
