import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured

from spyhub import environment


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://Spies.Example/", "https://spies.example"),
        ("https://spies.example:443", "https://spies.example"),
        ("http://spies.example:8080", "http://spies.example:8080"),
        ("  ", ""),
    ],
)
def test_the_public_url_becomes_the_origin_that_a_browser_would_send(monkeypatch, given, origin):
    monkeypatch.setenv("SPYHUB_PUBLIC_URL", given)

    assert environment.public_url() == origin


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("SPYHUB_PUBLIC_URL", "https://spies.example/games", environment.public_url),
        ("SPYHUB_PUBLIC_URL", "https://", environment.public_url),
        ("SPYHUB_PUBLIC_URL", "https://[oops", environment.public_url),
        ("REDIS_URL", "redis://127.0.0.1:99999", environment.redis_url),
        ("REDIS_URL", "redis://127.0.0.1/spyhub", environment.redis_url),
        ("SPYHUB_BOT_PAUSE", "-1", environment.bot_pause),
        ("SPYHUB_BOT_PAUSE", "nan", environment.bot_pause),
    ],
)
def test_a_value_that_cannot_work_is_refused_by_name(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)

    with pytest.raises(ImproperlyConfigured, match=name):
        read()


@pytest.mark.parametrize("url", ["sqlite://", "sqlite://:memory:", "postgres://127.0.0.1"])
def test_a_database_url_must_name_a_lasting_database(monkeypatch, tmp_path, url):
    monkeypatch.setenv("DATABASE_URL", url)

    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL"):
        environment.database(tmp_path)


def test_starts_that_race_agree_on_one_secret_key_that_only_its_owner_can_read(tmp_path):
    with ThreadPoolExecutor(8) as threads:
        (key,) = set(threads.map(environment.secret_key, [tmp_path] * 8))

    assert len(key) >= 50
    assert stat.S_IMODE((tmp_path / "secret-key").stat().st_mode) == 0o600
