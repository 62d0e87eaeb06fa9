"""Who gets past the door of every route and socket. A route that is not listed here fails."""

import asyncio
import re
from itertools import cycle

import pytest
from asgiref.testing import ApplicationCommunicator
from django.conf import settings
from django.contrib.messages import get_messages

from games.tables.models import Screen
from games.tables.realtime.routing import socket_router
from games.tables.room import screens
from tests.support.sample_site import SampleSite, routes

ADMIN = {"admin"}
STAFF = {"moderator", "admin"}
HOST = {"host"}
SEATED = {"player", "host"}
AT_TABLE = SEATED | {"spectator"}
MEMBERS = AT_TABLE | STAFF | {"outsider", "organiser"}
PLAYERS = MEMBERS | {"guest"}
ANYONE = PLAYERS | {"anonymous"}
SUSPENDED = {"suspended"}
NOBODY = set()
IN_CAMPAIGN = SEATED

PAGES = [
    (ANYONE | SUSPENDED, "about privacy healthz translations account_login account_logout"),
    (ANYONE | SUSPENDED, "choose_language"),
    (ANYONE | SUSPENDED, "tv tv_status evening_screen recover"),
    (ANYONE, "home table_lists rules play pair take_seat profile leaderboard"),
    (ANYONE, "game host play_alone play_with_friends play_in_one_room change_nickname"),
    (ANYONE, "leaderboards campaigns join_campaign claim_place calendar_feed new_evening"),
    (ANYONE, "new_scorepad scorepad sign_up_link account_signup"),
    (ANYONE, "account_email_verification_sent"),
    (ANYONE | SUSPENDED, "account_inactive account_confirm_email account_reset_password"),
    (ANYONE | SUSPENDED, "account_reset_password_done account_reset_password_from_key"),
    (ANYONE | SUSPENDED, "account_reset_password_from_key_done"),
    (PLAYERS | SUSPENDED, "notices standing own_data delete_account"),
    (PLAYERS, "blocks report_member"),
    (MEMBERS | SUSPENDED, "account_change_password account_reauthenticate"),
    (MEMBERS, "new_campaign tokens revoke_token account_email"),
    (MEMBERS | SUSPENDED, "account_set_password mfa_reauthenticate"),
    (MEMBERS, "mfa_index mfa_activate_totp mfa_generate_recovery_codes"),
    (MEMBERS | SUSPENDED, "account_request_reauthentication_code"),
    (MEMBERS | SUSPENDED, "account_confirm_reauthentication_code"),
    # Until they have set it up, or are half-way through logging in.
    (NOBODY, "mfa_deactivate_totp mfa_view_recovery_codes mfa_download_recovery_codes"),
    # These send whoever is logged in already to the lobby.
    (MEMBERS | SUSPENDED, "mfa_authenticate"),
    (MEMBERS | SUSPENDED, "account_confirm_login_code"),
    (ANYONE | SUSPENDED, "unsubscribe manifest service_worker offline favicon"),
    (ANYONE, "carry_here"),
    (PLAYERS, "preferences carry portrait_edit"),
    (SUSPENDED, "decision"),
    (AT_TABLE, "table"),
    (AT_TABLE, "replay table_ratings"),
    (ANYONE, "past_games games_of_member"),
    (IN_CAMPAIGN, "campaign campaign_stage campaign_table campaign_members campaign_member"),
    (IN_CAMPAIGN, "campaign_ledger campaign_export campaign_nights night night_tables"),
    (IN_CAMPAIGN, "new_match match"),
    (HOST, "campaign_settings"),
    (STAFF, "desk case desk_search desk_player desk_campaigns audit_log"),
    # While its game runs.
    (NOBODY, "case_record"),
    (ADMIN, "site_controls"),
    # It takes a token of its own.
    (NOBODY, "metrics"),
]
TABLE = "/tables/{id}"
API = {
    "get /players/{name}": (ANYONE | SUSPENDED, None),
    "get /leaderboards/{game}": (ANYONE | SUSPENDED, None),
    "get /tables": (PLAYERS, None),
    "post /tables": (PLAYERS, {"game": "black_spy", "seats": 3}),
    "get /me/tables": (PLAYERS, None),
    "get /me/turns": (PLAYERS, None),
    "put /me/push": (PLAYERS, {"endpoint": "x", "p256dh": "x", "auth": "x"}),
    "delete /me/push": (PLAYERS, {"endpoint": "x"}),
    "post /me/notices/read": (PLAYERS, {"link": "/"}),
    f"post {TABLE}/clock": (SEATED, {"clock": "slow"}),
    f"put {TABLE}/queue": (SEATED, {"prompt": "gone", "choice": []}),
    f"put {TABLE}/drafts": (SEATED, {"drafts": {}}),
    f"delete {TABLE}/queue": (SEATED, None),
    f"put {TABLE}/forced": (SEATED, {"play": True}),
    f"post {TABLE}/lend": (SEATED, None),
    "get /me/blocks": (PLAYERS, None),
    "post /me/blocks": (AT_TABLE, {"level": "mute", "table": "{id}", "seat": 2}),
    "post /reports": (AT_TABLE, {"subject": "game", "table": "{id}"}),
    "post /campaigns": (MEMBERS, {"name": "Club", "games": ["black_spy"]}),
    "get /campaigns/{id}": (IN_CAMPAIGN, None),
    "get /campaigns/{id}/standings": (IN_CAMPAIGN, None),
    "post /campaigns/{id}/join": (MEMBERS, {"invite": "{invite}"}),
    **{
        f"get {TABLE}{route}": (AT_TABLE, None)
        for route in ("", "/events", "/messages", "/scorepad", "/record")
    },
    **{f"get {TABLE}/{route}": (AT_TABLE, None) for route in ("replay", "seed")},
    f"post {TABLE}/join": (AT_TABLE, None),
    f"post {TABLE}/rematch": (AT_TABLE, None),
    f"post {TABLE}/messages": (AT_TABLE, {"text": "Hello"}),
    f"post {TABLE}/actions": (SEATED, {"id": "a", "prompt": "gone", "choice": []}),
    **{f"post {TABLE}/{route}": (SEATED, None) for route in ("pause", "resume", "resign")},
    **{f"get {TABLE}/{route}": (SEATED, None) for route in ("notes", "marks")},
    f"get {TABLE}/review": (SEATED, None),
    # People play at this table.
    f"get {TABLE}/hint": (NOBODY, None),
    f"put {TABLE}/notes/{{seat}}": (SEATED, {"text": "Bold"}),
    f"patch {TABLE}/marks": (SEATED, {"marks": {}}),
    f"patch {TABLE}": (HOST, {}),
    f"post {TABLE}/bots": (HOST, {"level": "easy"}),
    f"post {TABLE}/invitations": (HOST, {"name": "{name}"}),
    f"post {TABLE}/screens": (HOST, {"code": "{code}"}),
    **{f"post {TABLE}/{r}": (HOST, None) for r in ("start", "advance", "seats/{seat}/move")},
    **{f"delete {TABLE}/{route}": (HOST, None) for route in ("screens", "seats/{seat}")},
    # Other people are playing.
    f"post {TABLE}/speed": (NOBODY, {"speed": "fast"}),
    f"post {TABLE}/skip": (NOBODY, None),
}
API_PAGES = {
    "api/v1/portraits/{code}.svg",
    "api/^v1/$",
    "api/v1/openapi.json",
    "api/v1/docs",
    "api/v1/",
    "api/",
}


@pytest.fixture
def sample(member, guest, club, clock):
    return SampleSite(member, guest, club)


def is_turned_away(response):
    elsewhere = re.match(r"/accounts/login/|/me/standing", response.get("Location", ""))
    told_off = any("Only an organiser" in str(each) for each in get_messages(response.wsgi_request))
    return response.status_code in (401, 403, 404) or bool(elsewhere) or told_off


def let_in(sample, rewind, request):
    admitted = set()
    for role, caller in sample.roles.items():
        response = request(caller)
        assert response.status_code < 500
        if not is_turned_away(response):
            admitted.add(role)
        if response.cookies or response.wsgi_request.method != "GET":
            rewind()
    return admitted


def test_every_page(sample):
    expected = {name: roles for roles, names in PAGES for name in names.split()}
    pages = [route for route in routes() if not route.pattern.startswith(("api/", "admin/"))]
    assert {route.name for route in pages} == expected.keys()
    found = {}
    with sample.rewindable() as rewind:
        for route in pages:
            url = sample.address_of(route)

            def visit(caller, url=url):
                answer = caller.client.get(url)
                return caller.client.post(url) if answer.status_code == 405 else answer

            found[route.name] = let_in(sample, rewind, visit)
            # Whoever may not read a page may not post to it.
            for role in sample.roles.keys() - expected[route.name]:
                answer = sample.roles[role].client.post(url)
                assert answer.status_code == 405 or is_turned_away(answer), (route.name, role)
                rewind()
    assert {name: roles for name, roles in found.items() if roles != expected[name]} == {}


def test_every_route_of_the_api(sample, client):
    paths = client.get("/api/v1/openapi.json").json()["paths"]
    described = {f"{m} {path.removeprefix('/api/v1')}" for path in paths for m in paths[path]}
    assert described == API.keys()
    mapped = {r.pattern.replace("<", "{").replace(">", "}") for r in routes()} - API_PAGES
    assert {f"/{pattern}" for pattern in mapped if pattern.startswith("api/")} == paths.keys()
    keys, found = sample.keys | {"code": screens.new_screen()[0].code}, {}
    with sample.rewindable() as rewind:
        for operation, (_roles, body) in API.items():
            method, path = operation.split()
            own = keys | {"id": sample.season.id} if "campaigns" in path else keys
            filled = body and {k: v.format(**own) if type(v) is str else v for k, v in body.items()}
            call = (method.upper(), path.format(**own), filled)
            found[operation] = let_in(sample, rewind, lambda caller, call=call: caller.send(*call))
    assert {name: roles for name, roles in found.items() if roles != API[name][0]} == {}


def test_every_page_of_the_admin_is_for_admins_and_changes_nothing(sample):
    pages = [route for route in routes() if route.pattern.startswith("admin/")]
    assert len(pages) > 150
    # Every page passes one gate, so each role is tried at a share of them, and staff at all.
    others = cycle(sorted(sample.roles.keys() - STAFF))
    for route in pages:
        url = sample.address_of(route)
        if route.name == "admin:login":
            assert sample.roles["anonymous"].client.post(url).url == "/admin/"
            continue
        for role in ("moderator", next(others)):
            assert is_turned_away(sample.roles[role].client.get(url)), (url, role)
        if url.endswith(("/add/", "/delete/")):
            assert sample.roles["admin"].client.post(url).status_code == 403, url


async def socket_opens(path, cookies):
    headers = {"host": "testserver", "origin": "http://testserver", "cookie": cookies}
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": "websocket", "path": path, "headers": encoded, "query_string": b""}
    socket = ApplicationCommunicator(socket_router, scope)
    await socket.send_input({"type": "websocket.connect"})
    answer = await socket.receive_output(30)
    await socket.send_input({"type": "websocket.disconnect", "code": 1000})
    await socket.wait(30)
    return answer["type"] == "websocket.accept"


def test_every_socket(sample):
    screen, secret = screens.new_screen()
    Screen.objects.filter(pk=screen.pk).update(table=sample.table.table_id)
    cookies = {"screen": f"screen={secret}", "anonymous": ""}
    for role in sample.roles.keys() - cookies.keys():
        cookies[role] = (
            f"sessionid={sample.roles[role].client.cookies[settings.SESSION_COOKIE_NAME].value}"
        )
    for kind, expected in {"tables": AT_TABLE, "screens": {"screen"}}.items():
        path = f"/ws/{kind}/{sample.table.table_id}"
        assert {
            r for r, held in cookies.items() if asyncio.run(socket_opens(path, held))
        } == expected
