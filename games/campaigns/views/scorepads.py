"""The paper scorepad, on a phone."""

import json
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import names
from accounts.auth.identity import player_of
from accounts.forms.fields import SingleLineField
from games import catalog
from games.campaigns import scorepads
from games.campaigns.models import Scorepad, WrittenRound
from games.campaigns.views.forms import Number, option_menus, options_in
from games.common import serialization
from games.common.forms import post_data, refusals_shown, require_get_or_post
from games.engine.refusals import Refusal
from games.tables.views.visitors import person_or_new_guest


class NewPadForm(forms.Form):
    def __init__(self, data: Any, game: str) -> None:
        super().__init__(data)
        rules = catalog.listing_of(game).rules
        options = rules.options_type()
        self.legal = rules.seat_counts(options)
        for seat in range(self.legal[-1]):
            label = _("Player %(number)s") % {"number": seat + 1} if seat else _("First dealer")
            self.fields[f"name-{seat}"] = SingleLineField(
                label=label, max_length=names.MAX_LENGTH, required=False
            )
        self.fields |= option_menus(game)
        defaults = options.model_dump(mode="json")
        self.initial = {f"{game}-{name}": json.dumps(value) for name, value in defaults.items()}

    @property
    def players(self) -> list[str]:
        return [name for key, name in self.cleaned_data.items() if key.startswith("name-") and name]

    def clean(self) -> dict[str, Any]:
        if len(self.players) not in self.legal:
            raise forms.ValidationError(
                _("Name at least %(least)s players.") % {"least": self.legal[0]}
            )
        return self.cleaned_data


class RoundForm(forms.Form):
    """The scores of a new round, or of one that is being corrected."""

    version = forms.IntegerField(widget=forms.HiddenInput)
    # One of these says what the form was drawn for, whatever the pad has become since.
    new_round = forms.IntegerField(widget=forms.HiddenInput, required=False)
    corrects = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any, pad: Scorepad, number: int) -> None:
        super().__init__(data, initial=_hidden_values(pad, number))
        written = pad.written[number - 1] if number <= len(pad.written) else WrittenRound([], None)
        self.seats = [f"seat-{seat}" for seat in range(len(pad.names))]
        for key, name in zip(self.seats, pad.names, strict=True):
            self.fields[key] = Number(label=name, required=False, min_value=-999, max_value=999)
        self.fields["feat_by"] = forms.TypedChoiceField(
            label=scorepads.scoring_of(pad.game).feat.render(_),
            choices=[("", _("Nobody")), *enumerate(pad.names)],
            coerce=int,
            empty_value=None,
            required=False,
            initial=written.feat_by,
        )
        self.initial.update(dict(zip(self.seats, written.scores, strict=False)))


def _hidden_values(pad: Scorepad, number: int) -> dict[str, Any]:
    corrects = scorepads.fingerprint(pad, number)
    return {"version": pad.version, "new_round": "" if corrects else number, "corrects": corrects}


@require_get_or_post
def create(request: HttpRequest) -> HttpResponse:
    games = scorepads.games_on_paper()
    game = request.GET.get("game", games[0])
    if game not in games:
        raise Http404
    form = NewPadForm(post_data(request), game)
    if form.is_valid():
        with refusals_shown(request):
            keeper = person_or_new_guest(request, _("Guest"))
            options = options_in(form.cleaned_data, game)
            return redirect(scorepads.start(keeper.id, game, form.players, options))
    player = player_of(request)
    earlier = (
        player.scorepads.prefetch_related("seats").order_by("-created_at")[:10] if player else []
    )
    context = {"form": form, "game": game, "games": games, "earlier": earlier}
    return render(request, "campaigns/new_scorepad.html", context)


@require_get_or_post
@never_cache
def pad(request: HttpRequest, pad_id: str) -> HttpResponse:
    pads = Scorepad.objects.filter(game__in=catalog.LISTINGS)
    pad = get_object_or_404(pads, pk=pad_id)
    player = player_of(request)
    asked = request.GET.get("round", "")[:4]
    number = max(int(asked), 1) if asked.isdecimal() else None
    form = RoundForm(post_data(request), pad, _within(pad, number))
    if form.is_valid():
        correcting = _is_correction(form, pad, number)
        try:
            _write(request, pad, form, number, correcting=correcting)
            return redirect(pad)
        except Refusal as refusal:
            pad = get_object_or_404(pads, pk=pad_id)
            number = _within(pad, number if correcting else None)
            # They are now shown what the pad says, with what they typed.
            form = RoundForm(request.POST.dict() | _hidden_values(pad, number), pad, number)
            # In the form, because the page opens there, and its top may be out of sight.
            form.add_error(None, serialization.refusal_message(refusal))
    number = _within(pad, number)
    scoring = scorepads.scoring_of(pad.game)
    outcome = scorepads.outcome_of(pad)
    seats = len(pad.names)
    scores = [each.scores for each in pad.written]
    context = {
        "pad": pad,
        "form": form,
        "number": number,
        "correcting": number <= len(pad.written),
        "writable": scorepads.may_write(pad, player.pk if player else None),
        "totals": outcome.scores if outcome else [sum(each) for each in zip(*scores, strict=True)],
        "winners": outcome
        and [n for n, rank in zip(pad.names, outcome.ranks, strict=True) if rank == 1],
        "goal": scoring.goal(seats, pad.options).render(_),
        "briefing": scoring.briefing(number, seats).render(_, pad.names),
    }
    template = "scorepad_sheet" if "part" in request.GET else "scorepad"
    return render(request, f"campaigns/{template}.html", context)


def _within(pad: Scorepad, number: int | None) -> int:
    """That round if it is on the pad, and otherwise the next."""
    return number if number and number <= len(pad.written) else len(pad.written) + 1


def _is_correction(form: RoundForm, pad: Scorepad, number: int | None) -> bool:
    """Whether a post corrects a round. If it does not say, its sender must have seen the pad."""
    data = form.cleaned_data
    if data["new_round"] or number is None:
        return False
    return bool(data["corrects"]) or (data["version"] == pad.version and number <= len(pad.written))


def _write(
    request: HttpRequest, pad: Scorepad, form: RoundForm, number: int | None, *, correcting: bool
) -> None:
    data, player = form.cleaned_data, player_of(request)
    player_id = player.pk if player else 0
    number = data["new_round"] or number or len(pad.written)
    shown = scorepads.Shown(data["version"], number, data["corrects"])
    written = [data[seat] for seat in form.seats]
    if request.POST.get("action") == "strike":
        scorepads.strike_last(pad, player_id, shown)
    elif correcting:
        scorepads.correct(pad, player_id, shown, written, data["feat_by"])
    elif not scorepads.add(pad, player_id, shown, written, data["feat_by"]):
        told = _("Deal %(number)s is on the pad with those scores, so it was not added again.")
        messages.info(request, told % {"number": number})
