import pytest

from tests.support.cluster import Site
from tests.support.cluster.client import start_table
from tests.system.playing import finish
from tests.system.test_commands import complaint


@pytest.fixture
def site_without_psycopg(tmp_path):
    (tmp_path / "hiding").mkdir()
    for module in ("psycopg", "psycopg_pool", "psycopg_binary", "psycopg2"):
        (tmp_path / "hiding" / f"{module}.py").write_text("raise ImportError('not installed')")
    with Site(tmp_path, env={"PYTHONPATH": str(tmp_path / "hiding")}, servers=0) as site:
        yield site


def test_a_site_on_sqlite_plays_and_backs_up(site_without_psycopg, tmp_path):
    site = site_without_psycopg
    site.add_server().start()
    players = site.new_players("ada")

    assert finish(players, start_table(players, bots=2))["steps"]
    assert site.command("backup", tmp_path / "site.backup").returncode == 0
    assert "Traceback" not in site.log_text(), site.log_text()


def test_postgresql_says_what_to_install(site_without_psycopg):
    result = site_without_psycopg.command("migrate", env={"DATABASE_URL": "postgres:///spyhub"})

    assert 'pip install "psycopg[binary,pool]"' in complaint(result)
