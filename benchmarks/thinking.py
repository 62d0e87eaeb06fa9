"""Times the Black Spy expert's thoughts, in full games against three normal bots.

python -m benchmarks.thinking [--games 10]
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import mean

from benchmarks.figures import up_to
from games.bots.base import Bot, Sight
from games.bots.black_spy import BOTS
from games.bots.selfplay import play_out
from games.engine.values import Prompt
from games.rules.black_spy.rules import BlackSpy


def timed(bot: Bot) -> tuple[Bot, dict[str, list[float]]]:
    """The same bot, and the milliseconds of CPU that its choices take, by type of prompt."""
    thoughts: dict[str, list[float]] = defaultdict(list)

    def choose(sight: Sight, prompt: Prompt, random: Random) -> Sequence[str]:
        began = time.process_time()
        choice = bot.choose(sight, prompt, random)
        thoughts[prompt.type].append(1000 * (time.process_time() - began))
        return choice

    return replace(bot, choose=choose), thoughts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=up_to(1000), default=10)
    expert, thoughts = timed(BOTS["expert"])
    for seed in range(parser.parse_args().games):
        play_out(BlackSpy(), [expert, *[BOTS["normal"]] * 3], {}, seed)
    for kind, taken in thoughts.items():
        print(f"{kind}: {len(taken)} times, mean {mean(taken):.0f} ms, longest {max(taken):.0f} ms")


if __name__ == "__main__":
    main()
