"""Starting, addressing and stopping a site."""

import io
import re
import signal
import sqlite3
import subprocess
from contextlib import closing

import psycopg
import segno

from tests.support.cluster import Site
from tests.support.cluster.client import browser, open_table
from tests.support.cluster.ports import reserved_port
from tests.system.playing import PASSWORD, submit
from tests.system.sockets import closing_code, opened, refusal_status, watching
from tests.system.test_commands import complaint

TIMES_APPLIED = "SELECT DISTINCT count(*) FROM django_migrations GROUP BY app, name"

# Python runs this on starting, so the server finds the same network on every machine.
PRETEND_NETWORK = """
import ifaddr
ifaddr.get_adapters = lambda: [ifaddr.Adapter("w", "wlan0", [ifaddr.IP("192.0.2.7", 24, "w")])]
"""
PRETEND_CONTAINER = """
import ifaddr, pathlib
ifaddr.get_adapters = lambda: [ifaddr.Adapter("e", "eth0", [ifaddr.IP("172.17.0.2", 16, "eth0")])]
from spyhub.serving import network
network.CONTAINER_MARKERS = [pathlib.Path(__file__)]
"""


def on_network(site, pretence):
    (site.folder / "sitecustomize.py").write_text(pretence)
    site.env["PYTHONPATH"] = str(site.folder)


def test_lan_prints_its_address_as_a_qr_code_and_answers_to_it(migrated):
    on_network(migrated, PRETEND_NETWORK)
    server = migrated.add_server("--lan").start()
    address, code = f"192.0.2.7:{server.port}", io.StringIO()
    segno.make_qr(f"http://{address}").terminal(code, compact=True, border=2)

    assert f"http://{address}\n{code.getvalue()}" in server.log_text()
    with browser(server.url) as http:
        assert http.get("/", headers={"Host": address}).status_code == 200
        assert http.get("/", headers={"Host": "other.example"}).status_code == 400
        assert http.get("/", headers={"Host": "192.0.2.8"}).status_code == 400


def test_in_a_container_links_use_the_address_that_the_visitor_came_by(tmp_path):
    with Site(tmp_path, servers=0) as site:
        on_network(site, PRETEND_CONTAINER)
        server = site.add_server("--lan").start()
        assert "open the site at your computer's network address" in server.log_text()
        assert "172.17.0.2" not in server.log_text()
        with browser(server.url) as http:
            for host in ("10.0.0.23:8080", "den.local:8080"):
                assert f"http://{host}/pair" in http.get("/tv", headers={"Host": host}).text
            assert "172.17.0.2" not in http.get("/tv").raise_for_status().text
            assert http.get("/", headers={"Host": "10.0.0.23.other.example"}).status_code == 400

        # A link in mail must never lead to an address that a visitor chose.
        server.stop()
        with reserved_port() as port:
            site.env["EMAIL_URL"] = f"smtp://127.0.0.1:{port}"
            assert "set SPYHUB_PUBLIC_URL" in server.start().log_text(this_run=True)
            with browser(server.url) as http:
                assert http.get("/", headers={"Host": "10.0.0.23:8080"}).status_code == 400


def test_the_first_run_hints_at_a_command_that_makes_an_admin_from_another_terminal(unstarted):
    unstarted.env["SPYHUB_DATA_DIR"] = "our games"
    server = unstarted.add_server().start()
    hinted = re.search(r"no admin yet\. To make one: (.+)", server.log_text())[1]
    # Should the hint fail, the admin is made in this home, and not in the developer's.
    terminal = {"PATH": unstarted.env["PATH"], "HOME": str(unstarted.folder / "home")}

    subprocess.run(
        f"{hinted} --noinput --username chief",
        shell=True,
        env=terminal | {"DJANGO_SUPERUSER_PASSWORD": PASSWORD},
        check=True,
    )

    server.stop()
    assert "no admin" not in server.start().log_text(this_run=True)
    with browser(server.url) as http:
        assert http.get("/admin/").status_code == 302
        submit(http, "/accounts/login/", login="chief", password=PASSWORD)
        assert http.get("/admin/").status_code == 200


def test_a_clusters_hints_name_its_addresses_without_showing_them(cluster):
    log = cluster.servers[0].log_text()

    assert log.count(", with the same DATABASE_URL and REDIS_URL: ") >= 2
    assert cluster.postgres.url not in log


def test_an_https_public_url_sets_hosts_origins_secure_cookies_and_hsts(tmp_path):
    public = "https://spies.example"
    proxied = {"Host": "spies.example", "X-Forwarded-Proto": "https"}
    with Site(tmp_path, env={"SPYHUB_PUBLIC_URL": public}) as site, browser(site.url) as http:
        assert http.get("/", headers={"Host": "other.example"}).status_code == 400
        page = http.get("/accounts/signup/", headers=proxied)
        assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
        csrf = page.cookies["csrftoken"]

        def sign_up_from(origin):
            form = {"csrfmiddlewaretoken": csrf, "username": "ada", "password1": PASSWORD}
            # With no Host header, as from a proxy that does not pass it on.
            headers = {"Origin": origin, "Cookie": f"csrftoken={csrf}"}
            return http.post("/accounts/signup/", data=form, headers=headers)

        assert sign_up_from("https://other.example").status_code == 403
        cookie = {"Cookie": f"sessionid={sign_up_from(public).cookies['sessionid']}"}
        assert {c.name for c in http.cookies.jar if c.secure} >= {"csrftoken", "sessionid"}
        headers = cookie | {"Origin": public, "X-CSRFToken": csrf}
        headers["Cookie"] += f"; csrftoken={csrf}"
        wanted = {"game": "black_spy", "seats": 3}
        table_id = http.post("/api/v1/tables", json=wanted, headers=headers).json()["id"]
        with opened(site.url, table_id, cookie | {"Origin": public}) as socket:
            assert socket.table["seat"] == 0
        assert (
            refusal_status(site.url, table_id, cookie | {"Origin": "http://spies.example"}) == 403
        )
    assert "Traceback" not in site.log_text()


def test_without_a_public_url_cookies_work_over_plain_http(embedded):
    with browser(embedded.url) as http:
        assert "Strict-Transport-Security" not in http.get("/accounts/login/").headers
        assert [cookie.secure for cookie in http.cookies.jar] == [False]


def test_processes_starting_together_on_sqlite_migrate_once(unstarted):
    unstarted.add_server()
    unstarted.tokens("ada")
    unstarted.start_all()

    with closing(sqlite3.connect(unstarted.folder / "data" / "spyhub.sqlite3")) as database:
        assert database.execute(TIMES_APPLIED).fetchall() == [(1,)]


def test_processes_starting_together_on_postgresql_migrate_once(cluster):
    """The cluster's four processes were launched at once, on an empty database."""
    with psycopg.connect(cluster.postgres.url) as database:
        assert database.execute(TIMES_APPLIED).fetchall() == [(1,)]


def test_a_second_server_on_a_data_folder_is_refused_until_the_first_is_gone(embedded):
    line = complaint(embedded.command("serve", "--port", "0"))

    assert f"already running on {embedded.folder / 'data'}" in line
    assert "REDIS_URL" in line
    embedded.servers[0].kill()
    assert embedded.servers[0].start().health() == 200


def test_a_server_with_no_redis_cannot_join_a_cluster_from_any_folder(cluster, tmp_path):
    for folder in (cluster.folder / "data", tmp_path):
        alone = {"REDIS_URL": "", "SPYHUB_DATA_DIR": str(folder)}
        assert "already running" in complaint(cluster.command("serve", "--port", "0", env=alone))


def test_sigterm_and_ctrl_c_stop_an_embedded_server_cleanly(embedded):
    ada, server = embedded.players[0], embedded.servers[0]
    for how in (signal.SIGTERM, signal.SIGINT):
        server.start()
        with watching(ada, open_table(ada, 3)) as socket:
            assert server.stop(how) == 0
            assert closing_code(socket) == 1012


def test_sigterm_and_ctrl_c_stop_a_clusters_servers_and_workers_cleanly(cluster):
    table_id = open_table(cluster.players[0], 3)
    for index, how in enumerate((signal.SIGTERM, signal.SIGINT)):
        with watching(cluster.players[index], table_id):
            assert cluster.servers[index].stop(how) == 0
        assert cluster.workers[index].stop(how) == 0
