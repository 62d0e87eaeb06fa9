import resource
import sqlite3
from contextlib import closing

from tests.support.cluster import wait_for
from tests.support.cluster.client import first_choice, start_table
from tests.system.playing import finish, verifies


def test_a_disk_that_takes_no_more_gives_a_clear_error_and_corrupts_nothing(embedded):
    ada, *_ = players = embedded.players[:3]
    table_id, server = start_table(players), embedded.servers[0]
    before = ada.table(table_id)
    action = first_choice(before)
    # The kernel then refuses this process's writes, as it would on a full disk.
    usual = resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    try:
        refused = ada.act(table_id, action)
        assert (refused.status_code, refused.json()["code"]) == (503, "disk_full")
        wait_for(lambda: server.health() == 503, "the health check to fail")
    finally:
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, usual)
    wait_for(server.is_ready, "the health check to pass")
    assert ada.table(table_id) == before
    assert ada.act(table_id, action).status_code == 200
    assert verifies(finish(players, table_id))
    with closing(sqlite3.connect(embedded.folder / "data" / "spyhub.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
