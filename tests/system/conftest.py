"""Two sites serve the whole folder. Each test finds them running, and must log no traceback."""

import pytest

from tests.support.cluster import Site

NAMES = ("ada", "ben", "cleo", "dev", "eve", "finn", "gus", "hana")


def _running(folder, **shape):
    with Site(folder, **shape) as site:
        site.crowd = site.new_players(*NAMES, *(f"extra{number}" for number in range(16)))
        site.players = site.crowd[: len(NAMES)]
        yield site


def _lent(site):
    read = {process: len(process.log_text()) for process in site.processes}
    site.start_all()
    yield site
    written = "".join(process.log_text()[start:] for process, start in read.items())
    assert "Traceback" not in written, written


@pytest.fixture(scope="package")
def shared_embedded(tmp_path_factory):
    yield from _running(tmp_path_factory.mktemp("embedded"))


@pytest.fixture(scope="package")
def shared_cluster(tmp_path_factory):
    yield from _running(tmp_path_factory.mktemp("cluster"), cluster=True, workers=2)


@pytest.fixture
def embedded(shared_embedded):
    yield from _lent(shared_embedded)


@pytest.fixture
def cluster(shared_cluster):
    yield from _lent(shared_cluster)


@pytest.fixture(params=["embedded", "cluster"])
def site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def unstarted(tmp_path):
    """An empty data folder, with no server yet."""
    with Site(tmp_path, servers=0, empty=True) as site:
        yield site
    assert "Traceback" not in site.log_text(), site.log_text()


@pytest.fixture
def migrated(tmp_path):
    """A data folder with a migrated database, and no server yet."""
    with Site(tmp_path, servers=0) as site:
        yield site
    assert "Traceback" not in site.log_text(), site.log_text()
