"""A pytest plug-in: how the tests are shared between parallel runners."""

import pytest
from xdist.scheduler import LoadFileScheduling

_SYSTEM = "tests/system/"
# The longest first, so that no runner is left with a long file while the others sit idle.
_FIRST = (_SYSTEM, "tests/browser/", "tests/games/conformance/")


class _SystemTestsTogether(LoadFileScheduling):
    """One runner takes all the system tests, or each would start their sites over and over."""

    def _split_scope(self, nodeid):
        return _SYSTEM if nodeid.startswith(_SYSTEM) else super()._split_scope(nodeid)


def pytest_xdist_make_scheduler(config, log):
    config.option.loadscopereorder = False
    return _SystemTestsTogether(config, log)


def _place(item):
    return next((n for n, start in enumerate(_FIRST) if item.nodeid.startswith(start)), len(_FIRST))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items.sort(key=_place)
