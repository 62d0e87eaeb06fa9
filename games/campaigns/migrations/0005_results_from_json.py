"""Copies seatings, results, reports, sit-outs and scorepads out of JSON and into rows."""

from typing import Any

from django.db import migrations
from django.utils import timezone


def copy_matches(apps: Any, schema_editor: Any) -> None:
    matches = apps.get_model("campaigns", "CampaignMatch").objects
    results = apps.get_model("tables", "Result").objects
    seat_model = apps.get_model("campaigns", "MatchSeat")
    for pk in list(matches.order_by("pk").values_list("pk", flat=True)):
        match = matches.get(pk=pk)
        lines = list(match.lines.order_by("number"))
        seats = {member: number for number, member in enumerate(match.seating)}
        stored = []
        if match.table_id and lines:
            online = results.get(table=match.table_id)
            seats = _seats_at_table(online, lines[0].placings)
            stored.append((_said_by(lines[0]), online))
        seat_model.objects.bulk_create(
            seat_model(match=match, number=number, member_id=member)
            for member, number in seats.items()
        )
        for line in lines:
            if not line.placings:
                continue
            # A line with no author is a table's own result, or a moderator's restoring of one.
            said = _said_by(line)
            repeated = [row for earlier, row in stored if earlier == said and not line.author_id]
            line.result = (
                repeated[-1] if repeated else _save(apps, match, seats, said, lines[0].written_at)
            )
            line.save(update_fields=["result"])
            stored.append((said, line.result))
        if lines and not match.table_id:
            match.paper_result = stored[-1][1]
            _list_in_past_games(match, voided=not lines[-1].placings)
        if match.old_report:
            match.report = _save(apps, match, seats, match.old_report, timezone.now())
        match.save(update_fields=["report", "paper_result"])


def _said_by(line: Any) -> dict[str, Any]:
    return {"placings": line.placings, "teams": line.teams, "drawn": line.drawn}


def _seats_at_table(result: Any, placings: list[Any]) -> dict[int, int]:
    """Finds each member's seat. A first line listed the seats in order, but only the members'."""
    rows = iter(result.placings.order_by("seat"))
    return {
        each["member"]: next(
            row.seat for row in rows if (row.rank, row.score) == (each["rank"], each["score"])
        )
        for each in placings
    }


def _save(apps: Any, match: Any, seats: dict[int, int], said: Any, ended_at: Any) -> Any:
    result = apps.get_model("tables", "Result").objects.create(
        game=match.game, teams=said["teams"], drawn=said["drawn"], rated=False, ended_at=ended_at
    )
    placing = apps.get_model("tables", "Placing")
    placing.objects.bulk_create(
        placing(
            result=result,
            seat=seats[each["member"]],
            rank=each["rank"],
            score=each["score"],
            resigned=False,
        )
        for each in said["placings"]
    )
    return result


def _list_in_past_games(match: Any, *, voided: bool) -> None:
    result = match.paper_result
    for seat in match.seats.select_related("member"):
        placing = result.placings.filter(seat=seat.number)
        placing.update(player=seat.member.player_id, nickname=seat.member.nickname)
    result.voided = voided
    result.save(update_fields=["voided"])


def follow_merged_guests(apps: Any, schema_editor: Any) -> None:
    """Gives an account the paper games of a guest whose place could not be merged with its own."""
    on_paper = apps.get_model("tables", "Placing").objects.filter(result__table=None)
    merges = apps.get_model("moderation", "MergedGuest").objects.order_by("pk")
    for guest, into in list(merges.values_list("guest", "into")):
        on_paper.filter(player=guest).exclude(result__placings__player=into).update(player=into)


def copy_sit_outs(apps: Any, schema_editor: Any) -> None:
    for night in apps.get_model("campaigns", "Night").objects.order_by("pk"):
        for draw, members in enumerate(night.old_sit_outs, start=1):
            for member in members:
                night.sit_outs.create(draw=draw, member_id=member)
        night.draws = len(night.old_sit_outs)
        night.save(update_fields=["draws"])


def copy_scorepads(apps: Any, schema_editor: Any) -> None:
    """The time of a round was not kept, so each is given that of its pad."""
    line = apps.get_model("tables", "ScoreLine")
    for pad in apps.get_model("campaigns", "Scorepad").objects.order_by("pk"):
        for number, name in enumerate(pad.names):
            pad.seats.create(number=number, name=name)
        for number, written in enumerate(pad.old_rounds, start=1):
            row = pad.rounds.create(
                number=number, feat_by=written["feat_by"], detail={}, ended_at=pad.created_at
            )
            line.objects.bulk_create(
                line(round_id=row.pk, seat=seat, score=score)
                for seat, score in enumerate(written["scores"])
            )


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0004_result_models"), ("moderation", "0003_merged_guests")]

    operations = [
        migrations.RunPython(copy_matches),
        migrations.RunPython(follow_merged_guests),
        migrations.RunPython(copy_sit_outs),
        migrations.RunPython(copy_scorepads),
    ]
