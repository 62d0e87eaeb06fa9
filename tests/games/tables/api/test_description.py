"""The OpenAPI description says what the API does."""

from games.campaigns import api as campaigns
from games.common.api.schemas import Refusal
from games.ratings import api as ratings
from games.tables.api import schemas
from tests.support.playing import play_on

POSTS = "join bots invitations start actions pause resume advance resign messages speed rematch"
ROUTES = {
    *("get /tables", "post /tables", "get /me/tables", "get /tables/{id}", "patch /tables/{id}"),
    *("delete /tables/{id}/seats/{seat}", "post /tables/{id}/seats/{seat}/move"),
    *("post /tables/{id}/screens", "delete /tables/{id}/screens", "post /tables/{id}/skip"),
    *("get /tables/{id}/notes", "put /tables/{id}/notes/{seat}"),
    *("get /tables/{id}/marks", "patch /tables/{id}/marks"),
    *("get /tables/{id}/hint", "get /tables/{id}/review"),
    *("get /tables/{id}/replay", "get /tables/{id}/seed"),
    *("get /me/turns", "put /me/push", "delete /me/push", "put /tables/{id}/forced"),
    "post /me/notices/read",
    *("post /tables/{id}/clock", "post /tables/{id}/lend"),
    *("put /tables/{id}/queue", "delete /tables/{id}/queue", "put /tables/{id}/drafts"),
    *("post /reports", "get /me/blocks", "post /me/blocks"),
    *("post /campaigns", "get /campaigns/{id}"),
    *("post /campaigns/{id}/join", "get /campaigns/{id}/standings"),
    *(f"get /tables/{{id}}/{name}" for name in ("events", "scorepad", "messages", "record")),
    *(f"post /tables/{{id}}/{name}" for name in POSTS.split()),
}


def test_every_route_is_described_with_both_ways_to_log_in(client, db):
    described = {
        f"{method} {path.removeprefix('/api/v1')}": operation.get("security")
        for path, operations in client.get("/api/v1/openapi.json").json()["paths"].items()
        for method, operation in operations.items()
    }
    both = [{"BearerToken": []}, {"LoginCookie": []}]
    public = dict.fromkeys(["get /players/{name}", "get /leaderboards/{game}"])
    assert described == dict.fromkeys(ROUTES, both) | public


def test_ratings_and_campaigns_answer_in_their_described_shapes(seated):
    ada, bob = seated(2, game="infiltration")
    bob.do("resign")
    created = ada.send("POST", "/campaigns", {"name": "Club", "games": ["black_spy"]}).json()
    for shape, answer in [
        (ratings.RatedPlayer, ada.read(f"/players/{ada.name}")),
        (ratings.Leaders, ada.read("/leaderboards/infiltration")),
        (campaigns.CampaignSummary, created),
        (campaigns.Standings, ada.read(f"/campaigns/{created['id']}/standings")),
    ]:
        assert shape.model_validate(answer).model_dump() == answer


def test_real_answers_have_the_described_shapes_and_no_other_fields(seated):
    ada, _bob = seated(2, bots=["easy"], options={"deals": 1}, room=True, start=False)
    tables = [ada.look(), ada.do("start"), ada.do("pause"), ada.do("resume")]
    seat_move = ada.do("seats/1/move")
    play_on(ada.table_id)
    for shape, answer in [
        *((schemas.Table, table) for table in (*tables, ada.look())),
        (schemas.Tables, ada.read("/me/tables")),
        (schemas.Message, ada.do("messages", text="Hello")),
        (schemas.Messages, ada.look("messages")),
        (schemas.SeatMove, seat_move),
        (schemas.Note, ada.note(1, "Bold").json()),
        (schemas.Notes, ada.look("notes")),
        (schemas.Marks, ada.look("marks")),
        (schemas.Events, ada.look("events")),
        (schemas.Scorepad, ada.look("scorepad")),
        (Refusal, ada.post("start").json()),
    ]:
        read = shape.model_validate(answer).model_dump(by_alias=True, exclude_unset=True)
        assert read.keys() == answer.keys()


def test_each_operation_has_an_id_of_its_own_that_names_no_module(client):
    paths = client.get("/api/v1/openapi.json").json()["paths"]
    ids = [operation["operationId"] for methods in paths.values() for operation in methods.values()]
    assert len(ids) == len(set(ids))
    assert paths["/api/v1/tables"]["post"]["operationId"] == "create_table"
