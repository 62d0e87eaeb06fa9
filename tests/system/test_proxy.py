"""The nginx set-up of deploy/, with TLS, in front of two servers."""

import ssl
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.cluster import Site
from tests.support.cluster.client import browser, socket_url, start_table
from tests.support.cluster.ports import reserved_port
from tests.support.cluster.stores import private_redis
from tests.system.playing import PASSWORD, play_out, submit
from tests.system.proxy import Nginx
from tests.system.sockets import Socket, closing_code

METRICS_TOKEN = "sixteen-letters-or-more"


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    with ExitStack() as stack:
        ports = [stack.enter_context(reserved_port()) for _ in range(2)]
        public = f"https://localhost:{ports[1]}"
        env = {"SPYHUB_PUBLIC_URL": public, "SPYHUB_METRICS_TOKEN": METRICS_TOKEN}
        folder = tmp_path_factory.mktemp("behind")
        env["REDIS_URL"] = stack.enter_context(private_redis(folder)).url
        site = stack.enter_context(Site(folder, env=env, servers=2, workers=1))
        site.public, site.ports = public, ports
        yield site
    assert "Traceback" not in site.log_text(), site.log_text()


@pytest.fixture
def nginx(behind, tmp_path):
    behind.start_all()
    with Nginx(tmp_path / "nginx", *behind.ports, behind.servers) as proxy:
        proxy.tls = ssl.create_default_context(cafile=proxy.certificate)
        yield proxy


@contextmanager
def watching(behind, nginx, table_id, headers, after=0):
    address = socket_url(behind.public, table_id, after)
    with connect(
        address, ssl=nginx.tls, additional_headers=headers, proxy=None, max_queue=None
    ) as link:
        yield Socket(link)


def doctor(site, proxy=None):
    trust = {"REQUESTS_CA_BUNDLE": str(proxy.certificate)} if proxy else {}
    return site.command("doctor", env={"no_proxy": "*", **trust})


def test_a_browser_signs_up_and_plays_a_game_over_tls(behind, nginx):
    origin = {"Origin": behind.public}
    with httpx.Client(
        base_url=behind.public, verify=nginx.tls, headers=origin, trust_env=False, timeout=60
    ) as http:
        assert (
            http.get(f"http://localhost:{behind.ports[0]}/about").headers["Location"]
            == f"{behind.public}/about"
        )
        assert "Strict-Transport-Security" in http.get("/").raise_for_status().headers
        http.get("/static/site/logo.svg").raise_for_status()
        assert submit(http, "/accounts/signup/", username="ada", password1=PASSWORD).is_redirect
        cookie = origin | {"Cookie": f"sessionid={http.cookies['sessionid']}"}
    ada = behind.new_players("ada")[0]
    table_id = start_table([ada], bots=2)

    with watching(behind, nginx, table_id, cookie) as socket:
        play_out(socket)

    assert socket.table["result"]["reason"] == "deal_limit"
    nginx.stop()
    logged = "".join(path.read_text() for path in nginx.folder.glob("*.log"))
    assert '"status":101' in logged
    assert table_id not in logged


def test_a_stopping_server_sends_its_clients_on_to_another_with_no_gap(behind, nginx):
    ben = behind.new_players("ben")[0]
    table_id = start_table([ben], bots=2)
    first, second = behind.servers
    second.stop()
    with watching(behind, nginx, table_id, ben.headers) as before:
        second.start()
        before.move()
        assert first.stop() == 0
        assert closing_code(before) == 1012

    with watching(behind, nginx, table_id, ben.headers, before.table["cursor"]) as after:
        play_out(after)

    numbers = [event["n"] for event in before.events + after.events]
    assert numbers == list(range(1, after.table["cursor"] + 1))


def test_metrics_are_served_directly_and_not_to_the_public(behind, nginx):
    headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
    with browser(behind.url) as http:
        assert "spyhub_database_up 1.0" in http.get("/metrics", headers=headers).text
        assert http.get(f"{behind.public}/metrics", headers=headers).status_code == 404


def test_the_doctor_passes_this_set_up_only_if_its_certificate_is_trusted(behind, nginx):
    assert (found := doctor(behind, nginx)).returncode == 0, found.stdout
    assert "current certificate" in doctor(behind).stdout


@pytest.mark.parametrize(
    ("header", "right", "wrong"),
    [("X-Forwarded-Proto", "$scheme", "http"), ("Upgrade", "$http_upgrade", '""')],
)
def test_the_doctor_names_a_header_that_the_proxy_spoils(behind, tmp_path, header, right, wrong):
    mistake = {f"{header} {right}": f"{header} {wrong}"}
    with Nginx(tmp_path / "nginx", *behind.ports, behind.servers, mistake) as proxy:
        found = doctor(behind, proxy)

    assert found.returncode == 1
    assert header in found.stdout
