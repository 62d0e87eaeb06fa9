"""Sanctions and guards, on real sockets and across servers."""

from contextlib import ExitStack

from games.tables import rate_limits
from tests.support.cluster import Site
from tests.support.cluster.client import Player, browser, open_table, start_table
from tests.system.sockets import closing_code, refusal_status, watching


def test_a_suspension_from_the_shell_bites_on_every_server(cluster):
    (offender,), (ada, ben) = cluster.new_players("offender"), cluster.players[:2]
    table_id = start_table([ada, offender, ben])
    everywhere = [Player(server.url, offender.token) for server in cluster.servers]
    with ExitStack() as stack:
        cut = [stack.enter_context(watching(each, table_id)) for each in everywhere]
        bystander = stack.enter_context(watching(ben, table_id))
        done = cluster.command("suspend", "Offender", "--reason", "Spam", "--days", "3")
        assert (done.returncode, done.stderr) == (0, "")
        assert [closing_code(socket) for socket in cut] == [4403, 4403]
        bystander.read_until(lambda: any(e["type"] == "passed" for e in bystander.events))
        assert bystander.table["players"][1]["bot"]
    for each in everywhere:
        assert each.request("GET", "/me/tables").status_code == 403
        assert refusal_status(each.url, table_id, each.headers) == 403


def test_a_muted_player_is_unheard_on_a_socket_at_another_server(cluster):
    noisy, quiet, other = cluster.new_players("noisy", "quiet", "other")
    table_id = start_table([noisy, quiet, other])
    with watching(quiet, table_id) as socket:
        quiet.post("/me/blocks", name="noisy", level="mute")
        noisy.post(f"/tables/{table_id}/messages", text="Noise")
        other.post(f"/tables/{table_id}/messages", text="Sense")
        socket.read_until(lambda: socket.said)
        assert socket.said == ["Sense"]


def test_limits_are_shared_between_servers_and_follow_the_proxys_header(cluster, tmp_path):
    shared = {name: cluster.env[name] for name in ("DATABASE_URL", "REDIS_URL", "SPYHUB_DATA_DIR")}
    with Site(tmp_path, env=shared | {"SPYHUB_RATE_LIMITS": "on"}, servers=2) as guarded:
        (token,) = cluster.tokens("eager").values()
        here, there = (Player(server.url, token) for server in guarded.servers)
        table_id = open_table(here, 3)
        report = {"subject": "game", "table": table_id}
        answers = [each.request("POST", "/reports", report) for each in (here, there) * 21]
        # The hour may turn part-way, and then up to twice the limit gets through.
        assert 20 <= [answer.status_code for answer in answers].count(201) <= 40

        with ExitStack() as stack:
            for _socket in range(rate_limits.MOST_SOCKETS):
                socket = stack.enter_context(watching(here, table_id))
            assert refusal_status(here.url, table_id, here.headers) == 429
            for _frame in range(2100):
                if (reply := socket.ask({"type": "ping"}))["type"] == "error":
                    break
            assert (reply["status"], reply["code"]) == (429, "rate_limited")

        def new_screen(address):
            with browser(here.url) as http:
                return http.get("/tv", headers={"X-Forwarded-For": address}).status_code

        assert any(new_screen("192.0.2.1") == 429 for _screen in range(125))
        assert new_screen("192.0.2.2") == 200


def test_djangos_deployment_checks_pass_under_an_https_address(embedded):
    public = {"SPYHUB_PUBLIC_URL": "https://spies.example.org"}
    checked = embedded.command("check", "--deploy", "--fail-level", "WARNING", env=public)
    assert (checked.returncode, checked.stderr) == (0, "")
