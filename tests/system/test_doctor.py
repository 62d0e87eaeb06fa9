import re

from tests.support.cluster import Site
from tests.support.cluster.ports import LOOPBACK, reserved_port


def verdicts(result):
    assert "Traceback" not in result.stderr
    return {name: word for word, name in re.findall(r"^(ok|FAIL) +(.+?):", result.stdout, re.M)}


def test_a_sound_cluster_passes(cluster, inbox, mail_port):
    env = {"EMAIL_URL": f"smtp://{LOOPBACK}:{mail_port}", "SPYHUB_PUBLIC_URL": cluster.url}

    result = cluster.command("doctor", env=env | {"no_proxy": "*"})

    assert result.returncode == 0, result.stdout
    assert list(verdicts(result)) == ["Database", "Redis", "Worker", "Mail", "Public URL"]
    assert "a worker ran a trial job" in result.stdout
    assert inbox == []


def test_a_missing_worker_is_noticed(cluster, tmp_path):
    with Site(tmp_path, env={"REDIS_URL": cluster.redis.url}, servers=0) as site:
        result = site.command("doctor")

    assert [name for name, word in verdicts(result).items() if word == "FAIL"] == ["Worker"]
    assert "Run `spyhub worker`" in result.stdout


def test_whatever_is_down_is_named_with_its_setting_and_no_password(unstarted):
    with reserved_port() as port:
        closed = f"{LOOPBACK}:{port}"
        env = {
            "DATABASE_URL": f"postgres://spyhub:hunter2@{closed}/spyhub",
            "REDIS_URL": f"redis://:hunter2@{closed}/0",
            "EMAIL_URL": f"smtp://spyhub:hunter2@{closed}",
        }
        public = {"SPYHUB_PUBLIC_URL": f"http://{closed}", "no_proxy": "*"}
        result = unstarted.command("doctor", env=env | public)

    assert (result.returncode, list(verdicts(result).values())) == (1, ["FAIL"] * 5)
    assert [name for name in env if name not in result.stdout] == []
    assert "hunter2" not in result.stdout + result.stderr
