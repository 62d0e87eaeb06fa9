"""A table behaves alike whether or not this process has it in its cache.

Every test under tests/games also ends by comparing the cache with the database: see conftest.py.
"""

import pytest

from games.tables.storage import cache


@pytest.mark.parametrize("restarted", [False, True])
def test_a_rematch_invites_again_those_who_were_invited(seated, member, restarted):
    ada, ben = seated(2, game="infiltration")
    friend = member()
    ada.do("invitations", name=friend.name)
    ben.do("resign")
    if restarted:
        cache._tables.clear()
    rematch = ada.do("rematch")
    assert [table["id"] for table in friend.read("/me/tables")["items"]] == [rematch["id"]]
