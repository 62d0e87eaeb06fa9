"""A campaign, worked through its pages."""

from dataclasses import dataclass
from html import unescape

from games.campaigns import ledger
from games.campaigns.models import Campaign, CampaignMatch
from tests.support.open_page import OpenPage


@dataclass
class Club:
    id: str
    people: list

    @property
    def campaign(self):
        return Campaign.objects.get(pk=self.id)

    @property
    def organiser(self):
        return self.people[0]

    def place_of(self, person):
        return self.campaign.members.get(player=person.player)

    def url(self, page=""):
        return f"/campaigns/{self.id}/{page}".rstrip("/")

    def read(self, person, page=""):
        return unescape(person.client.get(self.url(page), follow=True).text)

    def post(self, person, page, action="", **fields):
        """The text of the page that follows."""
        url = page if page.startswith("/") else self.url(page)
        response = person.client.post(url, {"action": action, **fields}, follow=True)
        assert response.status_code == 200
        return unescape(response.text)

    def open(self, person, page=""):
        return OpenPage(person.client, self.url(page))

    def open_twice(self, page):
        """The page as the first two members see it, once both are organisers."""
        self.post(self.organiser, "members", "promote", member=self.place_of(self.people[1]).pk)
        return [self.open(person, page) for person in self.people[:2]]

    def standings(self, *fields):
        rows = self.organiser.read(f"/campaigns/{self.id}/standings")["items"]
        return [tuple(row[field] for field in fields) for row in rows]

    def points(self):
        by_name = dict(self.standings("name", "points"))
        return [by_name.get(person.name) for person in self.people]

    def table(self, people, game="infiltration", **settings):
        host = people[0].host(game, len(people), campaign=self.id, **settings)
        seated = [host, *(person.at(host.table_id) for person in people[1:])]
        for other in seated[1:]:
            other.do("join")
        host.do("start")
        return seated

    def paper_match(self, people, game="black_spy"):
        players = [self.place_of(person).pk for person in people]
        self.post(people[0], "paper", "open", game=game, players=players)
        return CampaignMatch.objects.latest("pk")

    def places(self, people, ranks=None):
        pairs = zip(people, ranks or range(1, len(people) + 1), strict=True)
        return {f"place-{self.place_of(person).pk}": rank for person, rank in pairs}

    def confirm(self, person, match):
        match.refresh_from_db()
        return self.post(person, f"matches/{match.pk}", "confirm", shown=ledger.fingerprint(match))

    def played_on_paper(self, people, ranks=None, game="black_spy"):
        match = self.paper_match(people, game)
        self.post(people[0], f"matches/{match.pk}", "report", **self.places(people, ranks))
        self.confirm(people[1], match)
        return match
