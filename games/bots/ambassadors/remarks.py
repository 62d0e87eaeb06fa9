"""What a bot says as it accuses or defends itself.

Remarks are made from the public record alone, so they are true and give no role away.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from games.bots.ambassadors.record import PublicRecord
from games.bots.ambassadors.wordings import CHARGES, DEFENCES, Ground
from games.bots.base import Sight
from games.engine.text import NameOf, Phrase
from games.engine.values import Prompt

# A ground, and the other player whom it concerns.
Reason = tuple[Ground, int]


def remark(sight: Sight, prompt: Prompt, choice: Sequence[str], random: Random) -> Phrase | None:
    """A line for the chat, on the strongest ground that the record gives, or None."""
    if prompt.type == "accuse":
        opponent, stock = int(choice[0]), CHARGES
        reasons = list(_against(opponent, sight.seat, PublicRecord.of(sight)))
    elif prompt.type == "rest":
        opponent, stock = sight.view["trial"]["accuser"], DEFENCES
        record = PublicRecord.of(sight)
        reasons = [*_in_favour(sight.seat, record), *_against(opponent, sight.seat, record)]
    else:
        return None
    reasons.append(("nothing", opponent))
    strongest = next(ground for ground in stock if ground in dict(reasons))
    other = random.choice([seat for ground, seat in reasons if ground == strongest])
    names = {"name": NameOf(opponent), "other": NameOf(other)}
    wording = random.choice(stock[strongest])
    used = {slot: name for slot, name in names.items() if f"%({slot})s" in wording.template}
    return replace(wording, values=used)


def _against(opponent: int, speaker: int, record: PublicRecord) -> Iterator[Reason]:
    witnesses = record.targeted - {speaker}
    for act in record.acts:
        if act.seat == opponent:
            if act.hostile and act.target == speaker:
                yield "went_for_me", speaker
            elif not act.hostile and act.target in record.unmasked:
                yield "shielded_a_spy", act.target
            elif act.deed == "accused" and act.target in record.innocent:
                yield "accused_an_innocent", act.target
            elif act.deed == "voted_out" and act.target in record.lost:
                yield "voted_out_an_innocent", act.target
        elif act.deed == "accused" and act.target == opponent and act.seat in witnesses:
            yield "accused_by_a_target", act.seat


def _in_favour(speaker: int, record: PublicRecord) -> Iterator[Reason]:
    if speaker in record.targeted:
        yield "i_was_targeted", speaker
    for act in record.acts:
        if act.seat == speaker and act.target in record.unmasked and act.hostile:
            yield "i_hunted_a_spy", act.target
        elif act.seat == speaker and act.target in record.lost and not act.hostile:
            yield "i_spared_an_innocent", act.target
        elif act.target == speaker and act.seat in record.unmasked and act.deed == "accused":
            yield "a_spy_accused_me", act.seat
