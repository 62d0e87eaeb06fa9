"""Plays bots against each other, for tests of their strength."""

from games.bots.arena import BotStats, Contest
from games.catalog import listing_of


def standing(game, bot, other, seats, games, **options):
    """Returns one bot's standing against copies of another, moving it round the seats."""
    bots, lineup = {"bot": bot, "other": other}, ("bot", *["other"] * (seats - 1))
    contest = Contest(listing_of(game).rules, options, bots, lineup, range(games), duplicate=False)
    return BotStats.of("bot", list(contest.games()))
