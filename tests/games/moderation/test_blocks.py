from tests.support.api import accepted, refusal
from tests.support.pages import page


def test_someone_muted_is_unheard_by_that_player_alone(seated):
    ada, bob, cleo = seated()
    said = bob.do("messages", text="Noise")
    pointer = {"table": ada.table_id, "message": said["id"]}
    accepted(ada.send("POST", "/me/blocks", pointer | {"level": "mute"}))
    assert (ada.heard(), cleo.heard()) == ([], ["Noise"])
    assert ada.read("/me/blocks")["items"] == [{"name": bob.name, "level": "mute"}]
    bob.at(ada.host().table_id).do("join")
    accepted(ada.send("POST", "/me/blocks", pointer | {"level": "none"}))
    assert ada.heard() == ["Noise"]


def test_someone_blocked_loses_their_seat_and_cannot_join_or_invite(logged_in_table):
    ada, bob, _cleo = logged_in_table(start=False)
    theirs = bob.host()
    theirs.do("invitations", name=ada.name)
    page(ada, f"/players/{bob.name}/report", level="block")
    assert bob.look()["seat"] is None
    assert refusal(bob.post("join")) == (403, "blocked")
    assert refusal(theirs.post("invitations", name=ada.name)) == (403, "blocked")
    assert [table["id"] for table in ada.read("/me/tables")["items"]] == [ada.table_id]
    page(ada, "/me/blocks", block=ada.player.blocks.get().pk)
    assert bob.do("join")["seat"] == 1


def test_a_guest_does_not_shed_a_block_or_a_mute_by_logging_in(seated, guest, member, moderator):
    (ada,) = seated(1, seats=3, start=False)
    sam = guest().at(ada.table_id)
    sam.do("join")
    accepted(ada.send("POST", "/me/blocks", {"table": ada.table_id, "seat": 1, "level": "block"}))
    moderator.impose("mute", sam)
    member("samuel", password="a long quiet night")
    sam.client.post("/accounts/login/", {"login": "samuel", "password": "a long quiet night"})
    assert refusal(sam.post("join")) == (403, "blocked")
    assert refusal(sam.post("messages", text="Me again")) == (403, "muted")
