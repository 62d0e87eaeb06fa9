"""A pytest plug-in: how the tests are shared between parallel runners. Needs `--dist=loadgroup`."""

import pytest
from xdist.scheduler import LoadGroupScheduling

_SYSTEM = "tests/system/"
_SHARED_SITES = ("cluster", "embedded")
# The longest first, so that no runner is left with a long file while the others sit idle.
_FIRST = ("tests/browser/", _SYSTEM, "tests/games/conformance/")


class _BySiteOrFile(LoadGroupScheduling):
    """Gives one runner all the tests of a shared site or a file, so that each site starts once."""

    def _split_scope(self, nodeid):
        group = super()._split_scope(nodeid)
        return group if group in _SHARED_SITES else nodeid.partition("::")[0]


def pytest_xdist_make_scheduler(config, log):
    config.option.loadscopereorder = False
    return _BySiteOrFile(config, log)


def _shared_site(item):
    if not item.nodeid.startswith(_SYSTEM):
        return None
    chosen = item.callspec.params.get("site") if hasattr(item, "callspec") else None
    used = (s for s in _SHARED_SITES if s == chosen or f"shared_{s}" in item.fixturenames)
    return next(used, None)


def _place(item):
    if site := _shared_site(item):
        return _SHARED_SITES.index(site) - len(_SHARED_SITES)
    return next((n for n, start in enumerate(_FIRST) if item.nodeid.startswith(start)), len(_FIRST))


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if site := _shared_site(item):
            item.add_marker(pytest.mark.xdist_group(site))
    yield
    items.sort(key=_place)
