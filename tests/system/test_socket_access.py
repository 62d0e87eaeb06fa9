"""Who may open a socket, and keep it."""

import re
import sqlite3
from contextlib import closing

from tests.support.cluster.client import Player, browser, open_table
from tests.system.playing import PASSWORD, sign_up, submit
from tests.system.sockets import closing_code, opened, refusal_status, watching


def test_a_socket_is_refused_with_the_status_that_the_api_would_give(embedded):
    ada, ben = embedded.players[:2]
    url, private = embedded.url, open_table(ada, 3, visibility="private")

    assert refusal_status(url, private, {}) == 401
    assert refusal_status(url, private, {"Authorization": "Bearer wrong"}) == 401
    assert refusal_status(url, private, ben.headers) == 404
    assert refusal_status(url, "a" * 12, ada.headers) == 404
    assert refusal_status(url, "no/such/path", ada.headers) == 404
    assert refusal_status(url, private, ada.headers, after="-1") == 400


def test_the_login_cookie_opens_a_socket_only_from_the_sites_own_origin(embedded):
    url, table_id = embedded.url, open_table(embedded.players[0], 3)
    with browser(url) as http:
        cookie = sign_up(http, "origins")

    assert refusal_status(url, table_id, cookie) == 403
    for origin in ("http://other.example", "http://127.0.0.1:1", f"{url}.other.example", "null"):
        assert refusal_status(url, table_id, cookie | {"Origin": origin}) == 403
    with opened(url, table_id, cookie | {"Origin": url}) as socket:
        assert socket.table["id"] == table_id


def test_revoking_a_token_or_logging_out_closes_its_sockets_and_no_others(site):
    ada, url = site.players[0], site.servers[-1].url
    table_id = open_table(ada, 3)
    with browser(site.url) as http:
        cookie = sign_up(http, "revoker")
        page = submit(http, "/accounts/tokens/", label="script").text
        script = Player(url, re.search(r"spy_[\w-]{43}", page)[0])
        revoke = re.search(r"/accounts/tokens/\d+/revoke/", page)[0]
        with (
            watching(script, table_id) as by_token,
            opened(url, table_id, cookie | {"Origin": url}) as by_cookie,
            watching(ada, table_id) as bystander,
        ):
            submit(http, revoke, page="/accounts/tokens/")
            assert closing_code(by_token) == 4401
            assert by_cookie.ask({"type": "ping"}) == {"type": "pong"}

            submit(http, "/accounts/logout/")
            assert closing_code(by_cookie) == 4401
            assert bystander.ask({"type": "ping"}) == {"type": "pong"}


def test_a_change_of_password_or_deactivation_closes_that_accounts_cookie_sockets(embedded):
    url, table_id = embedded.url, open_table(embedded.players[0], 3)
    origin = {"Origin": url}
    with browser(url) as phone, browser(url) as laptop, browser(url) as other:
        on_phone, of_other = sign_up(phone, "changer") | origin, sign_up(other, "barred") | origin
        submit(laptop, "/accounts/login/", login="changer", password=PASSWORD)
        with opened(url, table_id, on_phone) as stale, opened(url, table_id, of_other) as barred:
            new = dict.fromkeys(("password1", "password2"), "another long night")
            submit(laptop, "/accounts/password/change/", oldpassword=PASSWORD, **new)
            assert closing_code(stale) == 4401
            assert barred.ask({"type": "ping"}) == {"type": "pong"}

            with closing(sqlite3.connect(embedded.folder / "data" / "spyhub.sqlite3")) as database:
                database.execute("UPDATE accounts_user SET is_active = 0 WHERE username = 'barred'")
                database.commit()
            assert closing_code(barred) == 4401

    assert [refusal_status(url, table_id, cookie) for cookie in (on_phone, of_other)] == [401, 401]
