"""No input gives a 500. The test client raises whatever a view lets escape."""

import json
from urllib.parse import quote

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.api import refusal

ODD_TEXT = ["", "\0", "a\0b", "\ud800", "%s %(x)s", "a\nb", "🕵", "..", "-1", "²", "9" * 5000]
ODD_JSON = [
    *map(json.dumps, [*ODD_TEXT, None, True, -1, 2**63, 10**400, 0.5, [], {}, [None], ["\0"]]),
    *("1e999", "NaN", "9" * 5000, "[" * 5000 + "]" * 5000, "[" * 150 + "]" * 150),
    *('{"deals": 1e999}', '{"play": 1e999}', '{"play": []}', '{"\\u0000": 1}'),
]
SETTINGS = {
    "seats": 3,
    "options": {},
    "clock": "live",
    "visibility": "link",
    "rated": True,
    "room": False,
}
BODIES = {
    "POST /tables": {"game": "black_spy", "campaign": None, "sit": True, **SETTINGS},
    "PATCH /tables/{}": SETTINGS,
    "POST /tables/{}/join": {"entropy": "e"},
    "POST /tables/{}/start": {"entropy": "e"},
    "POST /tables/{}/bots": {"level": "easy"},
    "POST /tables/{}/invitations": {"name": "agent1"},
    "POST /tables/{}/actions": {"id": "a", "prompt": "pass-1", "choice": ["a", "b", "c"]},
    "POST /tables/{}/speed": {"speed": "fast"},
    "POST /tables/{}/messages": {"text": "Hello"},
    "POST /tables/{}/screens": {"code": "BCDFG"},
    "PUT /tables/{}/notes/1": {"text": "Bold"},
}
CONTENT_TYPES = ["", "text/plain", "multipart/form-data", "application/json; charset=utf-16"]
ANY_JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
).map(json.dumps)


def _check(response):
    assert response.status_code in (200, 201) or refusal(response)[0] < 500


def _send(visitor, route, body, content_type="application/json"):
    method, path = route.format(visitor.table_id).split()
    return visitor.client.generic(method, f"/api/v1{path}", body, content_type)


def _with_field(route, field, raw):
    return json.dumps(BODIES[route] | {field: "@"}).replace('"@"', raw)


def test_no_value_in_any_field_gives_a_500(seated):
    playing = seated()[0]
    waiting = playing.host()
    fields = [(route, field) for route, body in BODIES.items() for field in body]

    @settings(max_examples=250, derandomize=True, deadline=None, database=None)
    @given(st.sampled_from(fields), st.sampled_from(ODD_JSON) | ANY_JSON)
    def send(target, raw):
        visitor = playing if target[0].endswith(("actions", "notes/1")) else waiting
        _check(_send(visitor, target[0], _with_field(*target, raw)))

    send()


def test_no_value_of_an_ambassadors_option_or_timer_gives_a_500(member):
    ada = member().host("ambassadors", 8)
    options = [("options", name) for name in ("moderator", "night", "rounds", "lineup")]
    for setting, name in [*options, ("clock", "night")]:
        for raw in ODD_JSON[::3]:
            _check(_send(ada, "PATCH /tables/{}", f'{{"{setting}": {{"{name}": {raw}}}}}'))


def test_no_body_or_content_type_gives_a_500(member):
    ada = member().host()
    for route, body in BODIES.items():
        for raw in (b"", b"{", b"\xff\xfe", b"null", b"[]", b'"x"', b"1e999", b"[" * 9000):
            _check(_send(ada, route, raw))
        for content_type in CONTENT_TYPES:
            _check(_send(ada, route, json.dumps(body).encode(), content_type))
        assert refusal(_send(ada, route, b" " * 65537)) == (413, "too_large")


def test_no_path_or_query_gives_a_500(member, seated):
    ada, playing = member().host(), seated(room=True, rated=False)[0]
    for text in [*ODD_TEXT[1:], "9" * 30, "a/b"]:
        odd = quote(text, errors="surrogatepass")
        for route in ("events?after=", "messages?after=", ""):
            _check(ada.get(route + odd))
        _check(ada.send("GET", f"/me/tables?offset={odd}"))
        _check(ada.send("DELETE", f"{ada.path}/seats/{odd}"))
        _check(playing.post(f"seats/{odd}/move"))
        _check(playing.note(odd, "Bold"))
        _check(ada.at(odd).get())
        _check(ada.at(odd).get("notes"))
        _check(ada.at(odd).post("skip"))
        _check(ada.send("DELETE", f"/tables/{odd}/screens"))
        _check(ada.at(odd).post("invitations", name=ada.name))
    assert refusal(ada.send("PUT", ada.path)) == (405, "bad_method")
