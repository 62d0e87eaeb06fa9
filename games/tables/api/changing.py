"""Routes that change a table."""

from django.http import HttpResponse

from games.tables import addresses, chat, inputs, metrics
from games.tables.api import outputs
from games.tables.api.auth import Request
from games.tables.api.calls import change_and_answer
from games.tables.api.responses import answer
from games.tables.api.router import router
from games.tables.commands import adjourning, opening, pausing, playing, seating, standing_in
from games.tables.commands.rematch import rematch
from games.tables.models import Status
from games.tables.showing import show_table
from games.tables.threads import in_thread, in_turn
from games.tables.writer import change_table_as

_NO_ENTROPY, _NO_TIME = inputs.Entropy(), inputs.Pause()


@router.post("/tables", response=outputs.or_refusal(outputs.Table, 201))
async def create_table(request: Request, body: inputs.NewTable) -> HttpResponse:
    """The creator hosts, in seat 0 or, with `sit: false`, unseated."""
    table = await in_thread(opening.create_table, request.auth, body)
    return answer(await in_thread(show_table, table, request.auth.id), 201)


@router.patch("/tables/{id}", response=outputs.A_TABLE)
async def change_settings(request: Request, id: str, body: inputs.TableSettings) -> HttpResponse:
    """The host, before the start. With fewer seats, the players move up to fill the gaps."""
    return await change_and_answer(request, id, opening.configure, body)


@router.post("/tables/{id}/join", response=outputs.A_TABLE)
async def join(request: Request, id: str, body: inputs.Entropy = _NO_ENTROPY) -> HttpResponse:
    """Takes the lowest free seat. Joining again returns your seat, from a stand-in too."""
    return await change_and_answer(request, id, standing_in.join_or_return, body.entropy or "")


@router.post("/tables/{id}/bots", response=outputs.A_TABLE)
async def add_bot(request: Request, id: str, body: inputs.NewBot) -> HttpResponse:
    """The host seats one bot in the lowest free seat."""
    return await change_and_answer(request, id, seating.add_bot, body.level)


@router.delete("/tables/{id}/seats/{seat}", response=outputs.A_TABLE)
async def free_seat(request: Request, id: str, seat: int) -> HttpResponse:
    """The host frees the seat of a bot, or of someone who has gone, before the start."""
    return await change_and_answer(request, id, seating.free_seat, seat)


@router.post("/tables/{id}/invitations", response=outputs.A_TABLE)
async def invite(request: Request, id: str, body: inputs.Invitee) -> HttpResponse:
    """The host admits a member, who is told in the lobby and at their confirmed address."""
    link = addresses.invitation_link(request, id)
    return await change_and_answer(request, id, seating.invite, body.name, link)


@router.post("/tables/{id}/start", response=outputs.A_TABLE)
async def start(request: Request, id: str, body: inputs.Entropy = _NO_ENTROPY) -> HttpResponse:
    """The host, when every seat is taken. A room starts with whoever is there, if enough are."""
    return await change_and_answer(request, id, opening.start, body.entropy or "")


@router.post("/tables/{id}/actions", response=outputs.A_TABLE)
async def move(request: Request, id: str, body: inputs.Action) -> HttpResponse:
    """Answers a prompt. Sending an accepted `id` again changes nothing, so a retry is safe."""
    with metrics.MOVE_SECONDS.time():
        return await change_and_answer(request, id, playing.move, body)


@router.post("/tables/{id}/pause", response=outputs.A_TABLE)
async def pause(request: Request, id: str, body: inputs.Pause = _NO_TIME) -> HttpResponse:
    """Takes effect when most of the people seated have asked, or the host of an unrated table."""
    return await change_and_answer(request, id, adjourning.pause_until, body.until)


@router.post("/tables/{id}/resume", response=outputs.A_TABLE)
async def resume(request: Request, id: str) -> HttpResponse:
    """Agreed as a pause is. After seven days, any one player suffices."""
    return await change_and_answer(request, id, pausing.ask_for, Status.PLAYING)


@router.post("/tables/{id}/advance", response=outputs.A_TABLE)
async def advance(request: Request, id: str) -> HttpResponse:
    """The host of an untimed table ends a phase as its timer would. Everyone is told."""
    return await change_and_answer(request, id, playing.advance)


@router.post("/tables/{id}/resign", response=outputs.A_TABLE)
async def resign(request: Request, id: str) -> HttpResponse:
    """A bot plays on, and the leaver ranks last. Before the start it frees the seat."""
    return await change_and_answer(request, id, playing.resign)


@router.post("/tables/{id}/speed", response=outputs.A_TABLE)
async def set_bot_speed(request: Request, id: str, body: inputs.BotSpeed) -> HttpResponse:
    """The host of a game against bots alone sets how long they wait."""
    return await change_and_answer(request, id, playing.set_bot_speed, body.speed)


@router.post("/tables/{id}/skip", response=outputs.A_TABLE)
async def skip_to_end(request: Request, id: str) -> HttpResponse:
    """Someone who is out of a game against bots alone has it played to the end at once."""
    return await change_and_answer(request, id, playing.skip_to_end)


@router.post("/tables/{id}/rematch", response=outputs.A_TABLE)
async def play_again(request: Request, id: str) -> HttpResponse:
    """Opens or joins the table that follows a finished one, and answers with that table."""
    table = await in_turn(rematch, id, request.auth)
    return answer(await in_thread(show_table, table, request.auth.id))


@router.post("/tables/{id}/messages", response=outputs.or_refusal(outputs.Message, 201))
async def say(request: Request, id: str, body: inputs.NewMessage) -> HttpResponse:
    """The server picks the channel. Players hear spectators only once the game has ended."""
    change = await in_turn(change_table_as, id, request.auth, chat.say, body.text)
    return answer(chat.line_json(change.lines[0]), 201)
