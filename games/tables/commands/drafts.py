"""Answers that a player is still arranging, which stand if their time runs out.

The server keeps them, since a phone that has locked can send nothing at the deadline. They wait in
`Seat.plan` under `drafts`, by prompt key, and are played as ordinary moves.
"""

import secrets

from games.common.person import Person
from games.engine.refusals import Conflict, Invalid
from games.engine.steps import Move
from games.engine.text import phrase as _
from games.tables.commands.queued_moves import is_legal_answer
from games.tables.domain.change import Change
from games.tables.models import Status, Step


def save(change: Change, person: Person, drafts: dict[str, list[str]]) -> None:
    """Replaces all of a person's drafts."""
    table = change.table
    seat = table.require_seat(person)
    table.require_status(Status.PLAYING, Status.PAUSED)
    prompts = {} if seat.bot_plays else {p.key: p for p in table.match.prompts(seat.number)}
    for key, choice in drafts.items():
        if (prompt := prompts.get(key)) is None:
            raise Conflict("prompt_gone", _("The game is not waiting for that move from you."))
        if prompt.type not in table.rules.draftable_prompts:
            raise Invalid("not_draftable", _("That move cannot be saved as a draft."))
        if not is_legal_answer(prompt, choice):
            detail = _("Choose %(count)s of the things on offer, each once.", count=prompt.choose)
            raise Invalid("not_offered", detail)
    if drafts != seat.plan.get("drafts", {}):
        change.update_seat(seat, plan={"drafts": drafts} if drafts else {})


def play_all(change: Change) -> None:
    """Plays every draft whose prompt is still open."""
    for seat in change.table.people:
        drafts = seat.plan.get("drafts", {})
        for prompt in change.table.match.prompts(seat.number) if drafts else ():
            if prompt.key in drafts:
                move = Move(change.game_time, seat.number, prompt.key, tuple(drafts[prompt.key]))
                change.take(move, Step.AUTOMATIC + secrets.token_hex(8))
