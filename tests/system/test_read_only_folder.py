import os
from contextlib import contextmanager

import psycopg

from tests.support.cluster import Site, wait_for
from tests.support.cluster.client import browser, first_choice, start_table
from tests.system.playing import deadline_of, sign_up, sleep_past

# Root may write anywhere, unless it gives that up.
BOUND_BY_PERMISSIONS = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


@contextmanager
def read_only(folder):
    modes = {path: path.stat().st_mode for path in (folder, *folder.iterdir())}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


def test_a_read_only_folder_is_named_with_503_and_the_site_recovers(tmp_path):
    with Site(tmp_path, servers=0) as site:
        site.spyhub[:0] = BOUND_BY_PERMISSIONS
        server = site.add_server().start()
        ada, *_ = players = site.new_players("ada", "ben", "cleo")
        before = ada.table(table_id := start_table(players, clock={"pass": 4}))
        with browser(site.url) as http:
            with read_only(tmp_path / "data"):
                assert server.health() == 503
                for answer in (http.get("/"), ada.act(table_id, first_choice(before))):
                    assert answer.status_code == 503
                    assert "storage is read-only" in answer.text
                assert site.command("backup", tmp_path / "rescue.backup").returncode == 0
                sleep_past(deadline_of(before), 0.5)

            wait_for(server.is_ready, "the health check to pass")
            assert ada.table(table_id)["prompts"] == before["prompts"]
            assert ada.act(table_id, first_choice(before)).status_code == 200
            sign_up(http, "dev")
    assert "is read-only" in site.log_text()
    assert "Traceback" not in site.log_text(), site.log_text()


def test_a_postgresql_that_turns_read_only_is_named_too(cluster):
    ada, *_ = players = cluster.players[:3]
    action = first_choice(ada.table(table_id := start_table(players)))
    with psycopg.connect(cluster.postgres.url, autocommit=True) as admin:
        admin.execute("ALTER SYSTEM SET default_transaction_read_only = on")
        try:
            admin.execute("SELECT pg_reload_conf()")
            wait_for(lambda: cluster.servers[0].health() == 503, "the health check to fail")
            refused = ada.act(table_id, action)
        finally:
            admin.execute("ALTER SYSTEM RESET default_transaction_read_only")
            admin.execute("SELECT pg_reload_conf()")

    assert refused.status_code == 503
    assert "storage is read-only" in refused.text
    wait_for(cluster.servers[0].is_ready, "the health check to pass")
    assert ada.act(table_id, action).status_code == 200
