"""The forms for a campaign's settings, nights and results."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.forms.concurrent_edits import MergeEditsMixin
from accounts.forms.fields import SingleLineField, day_field, time_field, time_zone_field
from games import catalog
from games.campaigns.ledger import DREW
from games.campaigns.models import Campaign, Member
from games.campaigns.results import MatchResult
from games.common.forms import game_choices
from games.engine.values import Json


class Number(forms.IntegerField):
    """An integer field that also accepts the minus sign (−) that the pages print."""

    def to_python(self, value: Any) -> int | None:
        return super().to_python(
            value.replace("−", "-").strip() if isinstance(value, str) else value
        )


def option_menus(game: str, first: Sequence[tuple[str, Any]] = ()) -> dict[str, forms.Field]:
    return {
        f"{game}-{menu.option}": forms.ChoiceField(
            label=menu.label.render(gettext),
            required=False,
            choices=[*first, *((json.dumps(v), text.render(gettext)) for v, text in menu.choices)],
        )
        for menu in catalog.listing_of(game).about.menus
    }


def options_in(data: Mapping[str, Any], game: str) -> Json:
    menus = catalog.listing_of(game).about.menus
    chosen = {menu.option: data.get(f"{game}-{menu.option}") for menu in menus}
    return {option: json.loads(value) for option, value in chosen.items() if value}


class SettingsForm(MergeEditsMixin, forms.Form):
    name = SingleLineField(label=_("Name"), max_length=80)
    best = forms.IntegerField(
        label=_("Best matches that count (optional)"),
        help_text=_("With 5, only each member's five best in each game count."),
        required=False,
        min_value=1,
        max_value=1000,
    )
    starts_on = day_field(_("First day (optional)"))
    ends_on = day_field(_("Last day (optional)"))
    time_zone = time_zone_field()
    public = forms.BooleanField(label=_("Let anyone see the standings"), required=False)

    def __init__(
        self, data: Any, campaign: Campaign | None = None, *, frozen: bool = False
    ) -> None:
        initial = {name: getattr(campaign, name) for name in self.base_fields} if campaign else {}
        super().__init__(data, initial=initial)
        self.campaign, self.frozen = campaign, frozen
        self.fields["best"].disabled = frozen
        self.sections = []
        for game, title in game_choices(catalog.LISTINGS):
            fields = {game: forms.BooleanField(label=title, required=False)}
            menus = option_menus(game, [("", _("Each host decides"))])
            for name, field in (fields | menus).items():
                field.disabled = frozen
                self.fields[name] = field
            fixed = campaign.games.get(game) if campaign else {}
            self.initial[game] = fixed is not None
            self.initial.update({f"{game}-{k}": json.dumps(v) for k, v in (fixed or {}).items()})
            self.sections.append((self[game], [self[name] for name in menus]))

    def clean(self) -> Json:
        data = self.cleaned_data
        if not any(data.get(game) for game in catalog.LISTINGS):
            raise forms.ValidationError(gettext("Tick at least one game."))
        if data.get("starts_on") and data.get("ends_on") and data["ends_on"] < data["starts_on"]:
            self.add_error("ends_on", gettext("The last day comes before the first."))
        for tick, menus in self.sections:
            dropped = tick.name in self.changed_elsewhere and not data.get(tick.name)
            if dropped and any(menu.name in self.changed_here and menu.data for menu in menus):
                conflict = gettext(
                    "Someone else has just taken %(game)s out. Tick it to keep your options for it."
                )
                self.add_error(None, conflict % {"game": tick.label})
        return data

    @property
    def settings(self) -> Json:
        data = self.cleaned_data
        games = {game: options_in(data, game) for game in catalog.LISTINGS if data[game]}
        games = self.campaign.games if self.campaign and self.frozen else games
        return {name: data[name] for name in self.base_fields} | {"games": games}


class ScheduleForm(forms.Form):
    day = day_field(_("Day"), required=True)
    time = time_field(_("Time"))
    place = SingleLineField(label=_("Place (optional)"), max_length=120, required=False)
    times = forms.IntegerField(label=_("How many nights"), initial=1, min_value=1, max_value=52)
    weeks_apart = forms.TypedChoiceField(
        label=_("If more than one"),
        coerce=int,
        choices=[(1, _("Every week")), (2, _("Every two weeks")), (4, _("Every four weeks"))],
    )


class PlayersForm(forms.Form):
    """A game, and who is there to play it."""

    def __init__(
        self, data: Any, campaign: Campaign, members: Sequence[Member], ticked: Any
    ) -> None:
        super().__init__(data)
        self.members = sorted(members, key=lambda member: member.name.casefold())
        self.fields["game"] = forms.ChoiceField(
            label=_("Game"), choices=game_choices(campaign.games)
        )
        self.fields["players"] = forms.MultipleChoiceField(
            choices=[(member.pk, member.name) for member in self.members],
            initial=list(ticked),
            widget=forms.CheckboxSelectMultiple({"class": "ticks"}),
            error_messages={
                "required": _("Tick the players."),
                "invalid_choice": _("Someone you ticked is no longer a member. Check the list."),
            },
        )

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members if str(member.pk) in self.cleaned_data["players"]]


class ResultForm(forms.Form):
    """A place for each player and, if the game has them, a score."""

    reason = SingleLineField(
        label=_("Reason, which every member can read"), max_length=300, required=False
    )

    def __init__(
        self, data: Any, game: str, players: Sequence[Member], now: MatchResult | None
    ) -> None:
        super().__init__(data)
        listing = catalog.listing_of(game)
        standing = {each.member: each for each in now.placings} if now else {}
        places = [(n, str(n)) for n in range(1, len(players) + 1)]
        if listing.about.teams:
            places = [(1, gettext("Won")), (DREW, gettext("Drew")), (2, gettext("Lost"))]
        self.players = players
        self.lines = []
        voiding = bool(data) and data.get("action") == "void"
        for player in players:
            before = standing.get(player.pk)
            slots = {"name": player.name}
            rank = before.rank if before else None
            rank = DREW if now and now.drawn and rank == 1 else rank
            place, score = f"place-{player.pk}", f"score-{player.pk}"
            self.fields[place] = forms.TypedChoiceField(
                choices=[("", "–"), *places], coerce=int, initial=rank, required=not voiding
            )
            self.fields[place].widget.attrs["aria-label"] = gettext("%(name)s's place") % slots
            if listing.rules.scored:
                self.fields[score] = Number(
                    required=False,
                    min_value=-99999,
                    max_value=99999,
                    initial=before.score if before else None,
                )
                self.fields[score].widget.attrs["aria-label"] = gettext("%(name)s's score") % slots
            self.lines.append((player, self[place], self[score] if score in self.fields else None))

    @property
    def places(self) -> dict[int, int]:
        return {each.pk: self.cleaned_data[f"place-{each.pk}"] for each in self.players}

    @property
    def scores(self) -> dict[int, int | None]:
        return {each.pk: self.cleaned_data.get(f"score-{each.pk}") for each in self.players}
