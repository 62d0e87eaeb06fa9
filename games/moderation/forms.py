"""The forms for sanctions, reports, appeals and the site's settings."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.forms.concurrent_edits import MergeEditsMixin
from accounts.forms.fields import MultilineField, SingleLineField
from accounts.models import Player, SiteSettings
from games.moderation.models import Case, Report, Sanction
from games.tables.models import Message, Status, Table
from games.tables.templatetags.games import game_title

Kind = Sanction.Kind
_LENGTHS = [
    (1, _("An hour")),
    (24, _("A day")),
    (24 * 7, _("A week")),
    (24 * 30, _("30 days")),
    (0, _("For good")),
]


class SanctionForm(forms.Form):
    """Offers only what can be done to these players, messages and tables."""

    kind = forms.ChoiceField(label=_("Action"))
    player = forms.ChoiceField(label=_("Player"), required=False)
    message = forms.ChoiceField(label=_("Message"), required=False)
    table = forms.ChoiceField(label=_("Game"), required=False)
    hours = forms.TypedChoiceField(
        label=_("For how long"), choices=_LENGTHS, coerce=int, initial=24
    )
    new_name = SingleLineField(
        label=_("New name"),
        help_text=_("Leave it empty for a neutral one."),
        required=False,
        validators=[names.validate_account_name],
    )
    reason = SingleLineField(label=_("Reason, which they will read"), max_length=500)

    def __init__(
        self,
        data: Any,
        players: Sequence[Player],
        messages: Sequence[Message],
        tables: Sequence[Table],
    ) -> None:
        super().__init__(data)
        self.fields["hours"].required = bool(data) and data.get("kind") in (Kind.MUTE, Kind.SUSPEND)
        self._rows: dict[str, dict[str, Any]] = {}
        self._offer("player", players, [each.name for each in players])
        self._offer(
            "message", messages, [f"{m.name}: {Truncator(m.text).chars(50)}" for m in messages]
        )
        self._offer("table", tables, list(map(_label_of, tables)))
        possible = dict.fromkeys(Kind, bool(players)) | {
            Kind.HIDE: bool(messages),
            Kind.VOID: any(table.status == Status.FINISHED for table in tables),
            Kind.CLOSE: any(not (table.ended_at or table.closed) for table in tables),
        }
        self.offered = [(kind.value, kind.label) for kind, can in possible.items() if can]
        self.fields["kind"] = forms.ChoiceField(label=_("Action"), choices=self.offered)

    def prefill_from(self, earlier: Sanction) -> None:
        """Fills in an earlier sanction's reason, but no action, so a stray tap imposes nothing."""
        self.initial["reason"] = earlier.reason
        choices = [("", gettext("Choose another…")), *self.offered]
        self.fields["kind"] = forms.ChoiceField(label=_("Action"), choices=choices)

    def _offer(self, name: str, rows: Sequence[Any], labels: list[str]) -> None:
        self._rows[name] = {str(row.pk): row for row in rows}
        choices = list(zip(self._rows[name], labels, strict=True))
        if name == "player" and len(rows) > 1:
            # Otherwise the first seat, who may be the reporter, is sanctioned by default.
            choices.insert(0, ("", gettext("Choose…")))
        self.fields[name] = forms.ChoiceField(
            label=self.fields[name].label, choices=choices, required=False
        )

    def sanction(self, by: Player, case: Case | None) -> Sanction:
        """The unsaved sanction that the valid form describes."""
        data = self.cleaned_data
        return Sanction(
            kind=data["kind"],
            by=by,
            case=case,
            reason=data["reason"],
            new_name=names.tidy(data["new_name"]),
            until=timezone.now() + timedelta(hours=data["hours"]) if data["hours"] else None,
            **{name: rows.get(data[name]) for name, rows in self._rows.items()},
        )


def _label_of(table: Table) -> str:
    opened = timezone.localtime(table.created_at)
    return f"{game_title(table.game)}, {opened:%Y-%m-%d %H:%M}, {table.get_status_display()}"


class ReportForm(forms.Form):
    subject = forms.ChoiceField(
        label=_("What is wrong?"),
        choices=[("player", _("What they do")), ("name", _("Their name"))],
    )
    category = forms.ChoiceField(label=_("Kind"), choices=Report.Category.choices)
    note = MultilineField(label=_("What happened? (optional)"), max_length=1000, required=False)


class AppealForm(forms.Form):
    text = MultilineField(label=_("Why should it be reversed?"), max_length=2000)


class SiteForm(MergeEditsMixin, forms.ModelForm[SiteSettings]):
    class Meta:
        model = SiteSettings
        fields = (
            *("name", "announcement", "sign_up", "guests", "staff_need_two_factor"),
            *("contact", "house_rules", "privacy", "filtered_words"),
        )
        field_classes = {
            **dict.fromkeys(("name", "announcement", "contact"), SingleLineField),
            **dict.fromkeys(("house_rules", "privacy", "filtered_words"), MultilineField),
        }
        widgets = dict.fromkeys(
            ("house_rules", "privacy", "filtered_words"), forms.Textarea({"rows": 4})
        )
        help_texts = {
            "announcement": _("Shown at the top of every page until you clear it."),
            "contact": _("How to reach you. An email or web address becomes a link."),
            "house_rules": _("Leave it empty for the standard ones."),
            "privacy": _("Added to the site's own account of what it stores."),
            "filtered_words": _(
                "A word or phrase a line, refused in names and chat. “spam*” catches “spammer”."
            ),
        }


class SignUpLinkForm(forms.Form):
    label = SingleLineField(label=_("Who is it for?"), max_length=60)
    places = forms.IntegerField(label=_("People"), initial=25, min_value=1, max_value=10_000)
    days = forms.IntegerField(label=_("Days that it lasts"), initial=14, min_value=1, max_value=365)
