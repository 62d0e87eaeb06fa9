"""Every page, and a game of each kind, in real WebKit and real Firefox.

They share a file so that one runner gets them all, and starts each browser once.
"""

import time

import pytest
from django.test import Client

from tests.browser.engines.browser import DESKTOP, PHONE, TV
from tests.browser.every_page import READY, every_page
from tests.browser.relay import running_relay
from tests.games.conftest import club  # noqa: F401
from tests.support.cluster.waiting import wait_for

SEND = """async (method, path, body) => {
    const token = document.cookie.match(/csrftoken=(\\w+)/)[1];
    const headers = {"Content-Type": "application/json", "X-CSRFToken": token};
    const answer = await fetch(path, {method, headers, body: body && JSON.stringify(body)});
    if (!answer.ok) throw new Error(await answer.text());
    return answer.json();
}"""


def is_djangos(url, fault):
    """Whether it is about the icons in Django's own admin, whose size WebKit cannot read."""
    return url.startswith("/admin/") and "Invalid value for <svg> attribute" in fault


def test_every_page_is_laid_out_cleanly(engine, member, guest, club, clock):  # noqa: F811
    pages, _usual, _widest = every_page(member, guest, club)
    found = {}
    with running_relay() as relay:
        for url, relay.client in pages.items():
            engine.open(f"http://127.0.0.1:{relay.server_port}{url}", READY)
            faults = engine.faults(PHONE, TV if url.startswith("/tv") else DESKTOP)
            found[url] = [fault for fault in faults if not is_djangos(url, fault)]
        engine.goto("about:blank")

    assert {url: faults for url, faults in found.items() if faults} == {}


PICTURE = '<img alt="" src="/static/black_spy/box.svg" data-style="%s">'
# The page's policy forbids `style` attributes, so each `data-style` is applied by a script.
SHOW = """html => {
    document.body.innerHTML = html;
    for (const each of document.querySelectorAll("[data-style]")) each.style = each.dataset.style;
}"""
FAULTY = {
    "the page scrolls sideways": '<p data-style="width: 120vw">Wide</p>',
    'overlaps "Under a picture"': f"""<div data-style="height: 20px">{PICTURE % "width: 200px"}
        </div><p>Under a picture</p>""",
    "overlaps <button": '<div data-style="height: 0">Over a button</div><button>Play</button>',
    "did not load": '<img alt="" src="/nowhere.png">',
    'overlaps "Two"': '<div data-style="position: absolute">One</div><div>Two</div>',
}
SCRIPT_FAULTS = {
    "Printed": "() => console.error('Printed')",
    "style-src": "() => document.body.setAttribute('style', 'color: red')",
    "Thrown": "() => { setTimeout(() => { throw new Error('Thrown') }) }",
    "Rejected": "() => { setTimeout(() => Promise.reject(new Error('Rejected'))) }",
    # A module that needs a page which this is not.
    "Error": """() => { document.body.append(Object.assign(
        document.createElement("script"), {type: "module", src: "/static/room/pairing.js"})) }""",
}


def test_each_kind_of_fault_is_noticed(engine, transactional_db):
    with running_relay() as relay:
        relay.client = Client()
        engine.open(f"http://127.0.0.1:{relay.server_port}/accounts/login/", READY)
        for fault, html in FAULTY.items():
            engine.run(SHOW, html)
            assert fault in " ".join(engine.faults(PHONE))
        for fault, script in SCRIPT_FAULTS.items():
            engine.run(SHOW, "")
            engine.run(script)
            wait_for(lambda fault=fault: fault in " ".join(engine.faults(PHONE)), fault)


CONFIRM = "#board .primary"
# Each game's seats and options, and what a player taps, by preference.
GAMES = {
    "black_spy": (
        6,
        {"deals": 1},
        (CONFIRM, ".hand .offered[aria-pressed=true]", ".hand .offered"),
    ),
    "ambassadors": (
        7,
        {"rounds": 1},
        (CONFIRM, "#board .tile[aria-disabled=false]", "#board .controls button"),
    ),
    "logical_spies": (
        2,
        {"rounds": 1, "spying": "orders"},
        (".ls-replay .ls-bar > :last-child", CONFIRM, ".choices button", ".others .offered"),
    ),
    "infiltration": (
        2,
        {"variant": "recon"},
        ("dialog[open] .primary", CONFIRM),
    ),
}


def preferred(table, taps):
    """Narrows the taps where any would not do: a pass is three cards, and spies must advance."""
    prompt = next(iter(table["prompts"]), {"type": None})
    if prompt["type"] == "pass" and table["game"] == "black_spy":
        return CONFIRM, ".hand .offered[aria-pressed=false]"
    if prompt["type"] == "move":
        forward = max if table["view"]["black"] == table["seat"] else min
        moves = [move for move in prompt["from"] if move[3:] not in table["view"]["traps"]]
        origin, target = forward(moves or prompt["from"], key=lambda move: move[4]).split("-")
        square = '#board [data-square="{}"]'.format
        return *taps, f"{square(target)}.legal", f"{square(origin)}.movable"
    return taps


def sign_in_as_guest(engine, site):
    """Makes the browser a guest, and disconnects its large screen from any earlier game."""
    engine.open(f"{site.url}/pair", "[name=csrfmiddlewaretoken]")
    engine.run("""async () => {
        const body = new FormData(document.querySelector("[name=csrfmiddlewaretoken]").form);
        body.set("nickname", "Ada");
        await fetch("/games/black_spy/play", {method: "POST", body, redirect: "manual"});
        await fetch("/tv", {method: "POST", body, redirect: "manual"});
    }""")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_by_tapping(engine, site, game):
    seats, options, taps = GAMES[game]
    sign_in_as_guest(engine, site)
    wanted = {"game": game, "seats": seats, "options": options, "clock": "untimed"}
    path = "/tables/" + engine.run(SEND, "POST", "/api/v1/tables", wanted)["id"]

    def post(route, **body):
        engine.run(SEND, "POST", f"/api/v1{path}/{route}", body)

    def look_at_tv():
        engine.open(f"{site.url}/tv", "#subtitle:not(:empty)")
        faults = engine.faults(TV)
        engine.resize(PHONE)
        engine.open(site.url + path, "#subtitle:not(:empty)")
        return faults

    for _seat in range(seats - 1):
        post("bots", level="easy")
    engine.open(f"{site.url}/tv", "#code")
    code = engine.run("() => document.querySelector('#code').textContent")
    engine.open(site.url + path, "#subtitle:not(:empty)")
    post("screens", code="".join(code.split()))
    post("start")
    found = {"the TV": look_at_tv()}

    give_up = time.monotonic() + 240
    while not engine.run("() => document.querySelector('#verdict')?.offsetHeight"):
        assert time.monotonic() < give_up, "the game stalled"
        table = engine.run(SEND, "GET", f"/api/v1{path}", None)
        moment = (table["view"]["phase"], *(prompt["type"] for prompt in table["prompts"][:1]))
        if table["prompts"] and moment not in found:
            found[moment] = engine.faults(PHONE, DESKTOP)
            engine.resize(PHONE)
        if not engine.tap(*preferred(table, taps)):
            time.sleep(0.1)
    found["the ending"] = engine.faults(PHONE, DESKTOP)
    found["the ending on the TV"] = look_at_tv()

    assert {moment: faults for moment, faults in found.items() if faults} == {}
    assert len(found) > 3, "the player was never asked to move"
