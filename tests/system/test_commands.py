"""`token`, `verify` and `worker`, and what every command does with a wrong setting."""

import json
import tomllib
from pathlib import Path

import pytest

from tests.support.cluster.client import Player, open_table, start_table
from tests.support.cluster.ports import reserved_port
from tests.system.playing import finish


def complaint(result):
    """The single line of a command that failed as it should."""
    assert (result.returncode, result.stdout) == (1, "")
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr


@pytest.fixture(scope="module")
def record(shared_embedded):
    shared_embedded.start_all()
    ada = shared_embedded.players[0]
    return finish([ada], start_table([ada], bots=2))


def test_token_makes_missing_accounts_and_leaves_older_tokens_valid(embedded):
    table_id = open_table(embedded.players[0], 3)

    tokens = embedded.tokens("ada", "newcomer")

    assert list(tokens) == ["ada", "newcomer"]
    assert tokens["ada"] != embedded.players[0].token
    holders = [embedded.players[0], *(Player(embedded.url, token) for token in tokens.values())]
    assert [holder.table(table_id)["seat"] for holder in holders] == [0, 0, None]


def test_token_says_when_a_name_is_another_spelling_of_an_account(embedded):
    result = embedded.command("token", "ÁDA")

    assert result.stdout.startswith("ÁDA spy_")
    assert result.stderr == "'ÁDA' is the account 'ada'.\n"


def test_the_version_is_the_projects(unstarted):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert unstarted.command("--version").stdout.strip() == project["version"]


def test_a_mail_server_that_is_down_gives_one_line(unstarted):
    with reserved_port() as port:
        down = {"EMAIL_URL": f"smtp://127.0.0.1:{port}"}
        line = complaint(unstarted.command("sendtestemail", "ada@example.org", env=down))

    assert "refused" in line


def test_token_refuses_a_name_that_no_account_may_have(embedded):
    assert "<script>" in complaint(embedded.command("token", "fine", "<script>"))


def test_verify_accepts_a_true_record(unstarted, record):
    (unstarted.folder / "game.json").write_text(json.dumps(record))

    result = unstarted.command("verify", "game.json")

    assert (result.returncode, result.stderr) == (0, "")
    assert record["commitment"] in result.stdout


def test_verify_rejects_a_changed_result(unstarted, record):
    forged = record | {"result": record["result"] | {"scores": [0, 0, 0]}}
    (unstarted.folder / "game.json").write_text(json.dumps(forged))

    assert "does not verify" in complaint(unstarted.command("verify", "game.json"))


def test_verify_explains_a_file_that_it_cannot_read(unstarted):
    (unstarted.folder / "photo.png").write_bytes(b"\x89PNG\xff")

    assert "cannot read missing.json" in complaint(unstarted.command("verify", "missing.json"))
    assert "not JSON" in complaint(unstarted.command("verify", "photo.png"))


def test_a_worker_without_redis_says_what_it_needs(unstarted):
    assert "REDIS_URL" in complaint(unstarted.command("worker"))


def test_serve_on_a_taken_port_suggests_another(embedded):
    port = str(embedded.servers[0].port)

    line = complaint(embedded.command("serve", "--port", port))

    assert port in line
    assert "--port" in line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SPYHUB_DATA_DIR", "/dev/null/data"),
        ("DATABASE_URL", "mysql://127.0.0.1/spyhub"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("SPYHUB_PUBLIC_URL", "spies.example"),
        ("EMAIL_URL", "smtp://127.0.0.1:port"),
        ("SPYHUB_BOT_PAUSE", "soon"),
        ("SPYHUB_RATE_LIMITS", "maybe"),
        ("SPYHUB_LOG_FORMAT", "xml"),
        ("SPYHUB_METRICS_TOKEN", "short"),
    ],
)
def test_a_wrong_setting_gives_one_line_that_names_it(unstarted, name, value):
    assert name in complaint(unstarted.command("serve", "--port", "0", env={name: value}))


def test_an_unreachable_database_gives_one_line_without_its_password(unstarted):
    with reserved_port() as port:
        url = f"postgres://spyhub:hunter2@127.0.0.1:{port}/spyhub"
        line = complaint(unstarted.command("token", "ada", env={"DATABASE_URL": url}))

    assert "database" in line
    assert "hunter2" not in line
