"""Writes the rounds and the result that a change has produced."""

from games.engine.values import RoundScore
from games.tables.domain.change import Change
from games.tables.models import (
    Away,
    Placing,
    Result,
    Round,
    ScoreLine,
)


def new_rounds(change: Change) -> tuple[RoundScore, ...]:
    before, table = change.before, change.table
    stored = len(table.rules.rounds(before.match.state)) if before.started else 0
    return table.rules.rounds(table.match.state)[stored:]


def insert_round(change: Change, scored: RoundScore) -> None:
    row = Round.objects.create(
        table_id=change.table.id, number=scored.number, detail=scored.detail, ended_at=change.now
    )
    ScoreLine.objects.bulk_create(
        ScoreLine(round=row, seat=seat, score=score)
        for seat, score in enumerate(scored.scores or ())
    )


def insert_result(change: Change) -> None:
    table = change.table
    outcome = table.match.outcome()
    assert outcome is not None
    rules, state = table.rules, table.match.state
    # As it was played out, before leavers were put last.
    on_the_table = rules.outcome(state) or outcome
    result = Result.objects.create(
        table_id=table.id,
        game=table.game,
        reason=outcome.reason,
        teams=outcome.teams,
        drawn=outcome.teams and 2 not in on_the_table.ranks,
        rated=table.rated,
        ended_at=change.now,
    )
    Placing.objects.bulk_create(
        Placing(
            result=result,
            player_id=seat.owner.id,
            seat=seat.number,
            rank=outcome.ranks[seat.number],
            score=outcome.scores[seat.number] if outcome.scores else None,
            resigned=seat.resigned or seat.away == Away.EJECTED,
            side=rules.side(state, seat.number),
            figures={} if seat.resigned else rules.figures(state, seat.number),
        )
        for seat in table.seats
    )
