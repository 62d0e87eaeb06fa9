"""Fills an empty site with labelled players, and games that bots really play in their seats."""

import secrets
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from functools import partial
from random import Random

from accounts.models import User
from games import catalog
from games.bots.base import Level
from games.bots.selfplay import next_step
from games.campaigns import nights, online_matches, permissions, roster, seasons
from games.campaigns.models import Campaign
from games.common.person import Person
from games.engine.values import Json
from games.ratings import updates
from games.tables.commands import setup
from games.tables.domain.change import Change
from games.tables.domain.updates import events_shown
from games.tables.models import Result
from games.tables.services.writer import change_table

_LEVELS: Sequence[Level] = ("expert", "normal", "easy")
_PLAYERS_A_LEVEL = 4
_WEEKS_AHEAD = 4


class Demo:
    def __init__(self) -> None:
        """Creates the players and their campaign. Only the first, who organises, can log in."""
        self.password = secrets.token_urlsafe(9)
        self.levels: dict[int, Level] = {}
        people: list[Person] = []
        for level in _LEVELS:
            for number in range(1, _PLAYERS_A_LEVEL + 1):
                name = f"demo-{level}-{number}"
                account = User.objects.create_user(name, password=None if people else self.password)
                people.append(Person.of(account.player))
                self.levels[account.player.pk] = level
        games = {game: each.about.quick_options for game, each in catalog.LISTINGS.items()}
        settings = {"stage": Campaign.Stage.RUNNING, "games": games, "public": True}
        self.campaign = seasons.create(people[0], name="Demo season, played by bots", **settings)
        for person in people[1:]:
            roster.join(self.campaign, person, self.campaign.invite)
        self.organiser = permissions.require_member(self.campaign, people[0].id)

    def play(self, rounds: int) -> Iterator[str]:
        """Each round splits everyone into tables for each game. Yields each game as it ends."""
        campaign, members = self.campaign, list(permissions.active_members(self.campaign))
        first = datetime.combine(campaign.today, time(19))
        tonight, *_ahead = nights.schedule(campaign, self.organiser, first, "", 1, _WEEKS_AHEAD)
        for game in list(campaign.games) * rounds:
            nights.seat(tonight, self.organiser, game, members, on_paper=False)
            for table_id in nights.unfinished(campaign).values_list("table", flat=True):
                change_table(table_id, partial(self._play_out, Random()))
                result = Result.objects.get(table=table_id)
                updates.count(result)
                online_matches.enter(result)
                yield game

    def _play_out(self, random: Random, change: Change) -> None:
        setup.start(change, change.table.host)
        table = change.table
        bots = [catalog.listing_of(table.game).bots[self.levels[s.owner.id]] for s in table.seats]
        logs: list[list[Json]] = [[] for _bot in bots]
        read = 0
        while not change.table.ended:
            for seat, log in enumerate(logs):
                events = (event for step in change.steps[read:] for event in step.events)
                log += events_shown(events, seat, len(log))
            read, now = len(change.steps), change.table.last_step_at
            seats = random.sample(range(len(bots)), len(bots))
            change.take(next_step(change.table.match, bots, logs, seats, now, random))
