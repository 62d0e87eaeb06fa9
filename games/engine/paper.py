"""What a game supplies if the site can keep its score while it is played with real cards."""

from collections.abc import Sequence
from typing import Protocol

from games.engine.outcome import Outcome
from games.engine.text import Phrase
from games.engine.values import Json


class PaperScoring(Protocol):
    # A feat by one player that settles a round's scores, and so is chosen in place of them.
    feat: Phrase

    def goal(self, seats: int, options: Json) -> Phrase:
        """A sentence that says when the game ends, and who wins."""

    def briefing(self, number: int, seats: int) -> Phrase:
        """Says what to do in round `number`. The first seat deals the first round."""

    def scores(self, written: Sequence[int | None], feat_by: int | None) -> tuple[int, ...]:
        """A round's scores, with blanks filled in.

        Raises `Invalid` if they cannot be right, or if one that was written contradicts the feat.
        """

    def outcome(self, rounds: Sequence[Sequence[int]], options: Json) -> Outcome | None:
        """The result after these rounds, or None if the game goes on."""
