"""Twenty-four players of Ambassadors, on two servers, who all move in the same instant."""

from functools import partial

from tests.system.playing import at_once, seats_in, start_ambassadors, verifies
from tests.system.sockets import all_watching


class Crowd:
    """Knows every role, and uses that to end the game in few rounds."""

    def __init__(self, players, table_id, sockets):
        self.host, self.table_id, self.sockets = players[0], table_id, sockets
        self.roles = [socket.table["view"]["role"] for socket in sockets]
        # The seats that were asked, for each kind of event that their moves should leave.
        self.expected = {"picked": [], "voted": [], "named": []}

    @property
    def alive(self):
        return self.sockets[0].table["view"]["alive"]

    def first(self, *roles):
        return next(seat for seat in self.alive if self.roles[seat] in roles)

    def settle(self, phase):
        """Waits for every socket to catch up, and returns whether the game goes on."""
        for socket in self.sockets:
            socket.read_until(lambda socket=socket: socket.phase in (phase, "over"))
        return self.sockets[0].phase != "over"

    def all_move(self, event, choose):
        self.expected[event] += self.alive
        at_once(*(partial(self.sockets[seat].move, choose(seat)) for seat in self.alive))

    def night(self):
        # The Investigator misses, and the Diplomat saves nobody else.
        victim, diplomat = self.first("ambassador"), self.first("diplomat")
        self.all_move("picked", lambda seat: victim if self.roles[seat] == "spy" else diplomat)
        return self.settle("day")

    def trial(self, answer):
        accuser, accused = self.first("spy"), self.first("ambassador")
        self.sockets[accuser].move(accused)
        self.settle("defence")
        self.sockets[accused].move("done")
        self.settle("vote")
        self.all_move("voted", lambda _seat: answer)

    def ballot(self):
        self.host.post(f"/tables/{self.table_id}/advance")
        self.settle("ballot")
        named, other = self.first("ambassador"), self.first("spy")
        self.all_move("named", lambda seat: other if seat == named else named)


def test_24_players_all_moving_at_once_lose_no_pick_vote_or_ballot(cluster):
    players = cluster.crowd
    assert (len(players), len({player.url for player in players})) == (24, 2)
    table_id = start_ambassadors(players)

    with all_watching(players, table_id) as sockets:
        crowd = Crowd(players, table_id, sockets)
        assert crowd.night()
        crowd.trial("no")
        assert crowd.settle("day")
        crowd.ballot()
        while crowd.settle("night") and crowd.night():
            crowd.trial("yes")

    record = players[0].get(f"/tables/{table_id}/record")
    events = [{"type": e["type"], **e["data"]} for step in record["steps"] for e in step["events"]]
    for kind, asked in crowd.expected.items():
        assert sorted(seats_in(events, kind)) == sorted(asked)
    assert [(e["yes"], e["carried"]) for e in events if e["type"] == "verdict"] == [
        (0, False),
        (21, True),
    ]
    assert [event["votes"] for event in events if event["type"] == "ballot_counted"] == [22]
    assert record["result"]["reason"] == "spies_outnumber"
    assert [socket.events for socket in sockets] == [p.events(table_id) for p in players]
    assert verifies(record)
