import json
import math
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pkgutil import resolve_name
from typing import Any

from django.core.management import BaseCommand, CommandError
from pydantic import ValidationError
from tqdm import tqdm

from games.bots.arena import BotStats, Contest, Game, SampleMean
from games.bots.base import RANDOM, Bot
from games.catalog import LISTINGS, Listing
from games.engine.refusals import Refusal
from games.engine.values import Json

_MOST_SEEDS = 100_000
_LAST_SEED = 2**64


class Command(BaseCommand):
    help = "Play bots against each other in memory, and report how each did."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("game", choices=LISTINGS, metavar="GAME", help=", ".join(LISTINGS))
        add("bots", nargs="+", metavar="BOT", help="random, easy, normal, expert or MODULE:NAME")
        add("--seats", type=int, help="the last bot fills those left (default: as few as can be)")
        add("--options", default="{}", metavar="JSON", help="the game's, as the API takes them")
        add("--seeds", type=int, default=100, help="how many to play (default: 100)")
        add("--first-seed", type=int, default=0)
        add("--once", action="store_true", help="play each seed in one rotation, not in all")

    def handle(self, *args: Any, game: str, bots: list[str], **given: Any) -> None:
        listing = LISTINGS[game]
        options = _options(listing, given["options"])
        contest = Contest(
            listing.rules,
            options,
            {name: _bot(listing, name) for name in bots},
            _lineup(bots, given["seats"], listing.rules.seat_counts_under(options)),
            _seeds(given["first_seed"], given["seeds"]),
            duplicate=not given["once"],
        )
        total = len(contest.schedule())
        try:
            # `disable=None` shows the bar on a terminal only.
            games = list(tqdm(contest.games(), total=total, unit="game", leave=False, disable=None))
        except Refusal as refusal:
            raise CommandError(f"a bot's move was refused: {refusal}") from refusal
        self.stdout.write("\n".join(_report(contest, games)))


def _options(listing: Listing, text: str) -> Json:
    try:
        listing.rules.options_type.model_validate_json(text)
    except ValidationError as error:
        faults = (": ".join([*map(str, each["loc"]), each["msg"]]) for each in error.errors())
        known = ", ".join(listing.rules.options_type.model_fields)
        raise CommandError(f"--options: {'; '.join(faults)}. This game has: {known}.") from error
    return dict(json.loads(text))


def _bot(listing: Listing, name: str) -> Bot:
    known = {"random": RANDOM} | {str(level): bot for level, bot in listing.bots.items()}
    if name in known:
        return known[name]
    if ":" not in name:
        raise CommandError(f"there is no bot “{name}”. Name {', '.join(known)} or MODULE:NAME.")
    try:
        found = resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise CommandError(f"cannot load “{name}”: {error}") from error
    if not isinstance(found, Bot):
        raise CommandError(f"“{name}” is not a games.bots.base.Bot.")
    return found


def _lineup(bots: Sequence[str], seats: int | None, allowed: range) -> tuple[str, ...]:
    if seats is None:
        seats = max(len(bots), allowed[0])
    if seats not in allowed:
        counts = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
        raise CommandError(f"with these options the game has {counts} seats, not {seats}.")
    if len(bots) > seats:
        raise CommandError(f"{len(bots)} bots do not fit in {seats} seats.")
    return (*bots, *[bots[-1]] * (seats - len(bots)))


def _seeds(first: int, count: int) -> range:
    if not 2 <= count <= _MOST_SEEDS:
        raise CommandError(f"--seeds must be from 2 to {_MOST_SEEDS}.")
    if not 0 <= first <= _LAST_SEED:
        raise CommandError(f"--first-seed must be from 0 to {_LAST_SEED}.")
    return range(first, first + count)


def _report(contest: Contest, games: Sequence[Game]) -> Iterator[str]:
    standings = {name: BotStats.of(name, games) for name in contest.bots}
    width = max(map(len, standings))
    yield (
        f"{len(games)} games of {contest.rules.game}, on seeds {contest.seeds[0]} to "
        f"{contest.seeds[-1]}. Figures are for one seat, with 95% confidence intervals."
    )
    yield f"{'Bot':{width}}{'Seats':>7}{'Wins, %':>16}{'Score':>16}"
    for name, standing in standings.items():
        figures = f"{_shown(standing.win_share, 100):>16}{_shown(standing.score):>16}"
        yield f"{name:{width}}{contest.lineup.count(name):>7}{figures}"
    first, *others = standings
    for other in others:
        if lead := standings[first].lead_over(standings[other]):
            better = first if lead.mean > 0 else other
            verdict = f"{better} is better" if abs(lead.mean) > lead.margin else "too close to call"
            yield f"Wins of {first} less those of {other}: {_shown(lead, 100)}, so {verdict}."


def _shown(estimate: SampleMean | None, scale: int = 1) -> str:
    if estimate is None or math.isinf(estimate.margin):
        return "-"
    return f"{scale * estimate.mean:.1f} ± {scale * estimate.margin:.1f}"
