"""The record of a finished game, and the check that it follows from its seed."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from games.engine.chance import Chance, commitment_to
from games.engine.match import Match, replay
from games.engine.refusals import Refusal
from games.engine.rules import Rules
from games.engine.steps import STEP_CODEC
from games.engine.values import Json, RoundScore

FORMAT = 1


class Record(BaseModel):
    """The fields that verification reads. docs/records.md describes them all."""

    format: Literal[1]
    game: str
    rules_version: int
    seats: int
    options: Json
    seed: str = Field(pattern=r"^[0-9a-f]{64}$")
    commitment: str
    # The limit makes pydantic read each string, and so refuse one that is not valid Unicode.
    entropy: list[Annotated[str, Field(max_length=4096)]]
    steps: list[Json]
    scorepad: Json
    # Null for a game that was abandoned.
    result: Json | None


class FalseRecord(Exception):
    """The record is unreadable, or does not follow from its seed."""


def scorepad_json(rounds: Sequence[RoundScore], seats: int, *, scored: bool) -> Json:
    totals = [sum(line.scores[seat] for line in rounds if line.scores) for seat in range(seats)]
    return {"rounds": [line.as_json() for line in rounds], "totals": totals if scored else None}


def verify(document: object, find_rules: Callable[[str, int], Rules[Any, Any]]) -> Record:
    """Replays a record, and returns it parsed. Raises FalseRecord if anything in it is wrong."""
    try:
        record = Record.model_validate(document, strict=True)
        _check(record, find_rules(record.game, record.rules_version))
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"])) or "top level"
        raise FalseRecord(f"it is not a game record ({place}: {problem['msg']})") from error
    except Refusal as refusal:
        raise FalseRecord(str(refusal)) from refusal
    return record


def _check(record: Record, rules: Rules[Any, Any]) -> None:
    if commitment_to(record.seed) != record.commitment:
        raise FalseRecord("the seed does not match the commitment")
    if record.seats not in rules.seat_counts_under(record.options):
        raise FalseRecord(f"the game cannot be played with {record.seats} seats")
    match = _replayed(record, rules)
    if match is None or not match.over:
        raise FalseRecord("the steps stop before the game ends")
    outcome = match.outcome()
    if (outcome and outcome.as_json()) != record.result:
        raise FalseRecord("the result does not follow from the steps")
    rounds = rules.rounds(match.state)
    if scorepad_json(rounds, record.seats, scored=rules.scored) != record.scorepad:
        raise FalseRecord("the scorepad does not follow from the steps")


def _replayed(record: Record, rules: Rules[Any, Any]) -> Match | None:
    chance = Chance.mixed(record.seed, record.entropy)
    steps = [STEP_CODEC.validate_python(step) for step in record.steps]
    replayed = replay(rules, record.seats, record.options, chance, steps)
    match = None
    for number, step in enumerate(record.steps, start=1):
        if step.get("number") != number:
            raise FalseRecord(f"step {number} is missing or out of order")
        if number > 2 and steps[number - 1].at < steps[number - 2].at:
            raise FalseRecord(f"step {number} is earlier than the one before it")
        try:
            match, events = next(replayed)
        except Refusal as refusal:
            raise FalseRecord(f"step {number} is illegal: {refusal}") from refusal
        if [event.as_json() for event in events] != step.get("events"):
            raise FalseRecord(f"step {number} does not follow from the seed and earlier steps")
    return match
