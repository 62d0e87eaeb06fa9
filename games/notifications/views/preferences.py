"""The pages on which a player sets their hours, holidays, language and alerts."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import get_language_info, gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from accounts.decorators import player_required
from accounts.forms.fields import day_field, time_field, time_zone_field
from accounts.mail import is_on as mail_is_on
from accounts.models import Player, Preferences
from accounts.preferences import languages
from games.common.forms import post_data_for, refusals_shown, require_get_or_post
from games.common.views import get_row_or_404
from games.notifications import alerts, mail, push
from games.notifications.models import Alert
from games.tables.services import time_off

_SWITCHES = [f"{channel}:{kind}" for channel in ("email", "push") for kind in Alert.Kind.values]


class HoursForm(forms.Form):
    time_zone = time_zone_field()
    sleeps_from = time_field(_("Asleep from"), required=False)
    sleeps_until = time_field(_("Until"), required=False)


class HolidayForm(forms.Form):
    first_day = day_field(_("First day"), required=True)
    last_day = day_field(_("Last day"), required=True)


class LanguageForm(forms.Form):
    language = forms.ChoiceField(
        label=_("Language of email and push"),
        choices=[
            (code, get_language_info(code)["name_local"].capitalize())
            for code, _name in settings.LANGUAGES
        ],
    )


@require_get_or_post
@player_required
def preferences(request: HttpRequest, player: Player) -> HttpResponse:
    own = Preferences.of(player.pk)
    suggested = {"sleeps_from": "23:00", "sleeps_until": "07:00"} if not own.hours_set_at else {}
    hours = HoursForm(post_data_for(request, "hours"), initial=vars(own) | suggested)
    holiday = HolidayForm(post_data_for(request, "holiday"))
    current = {"language": own.language or settings.LANGUAGE_CODE}
    language = LanguageForm(post_data_for(request, "language"), initial=current)
    with refusals_shown(request):
        if done := _save(request, player, hours, holiday, language):
            messages.success(request, done)
            return redirect(request.path)
    today = timezone.localdate(timezone=own.zone)
    context: dict[str, Any] = {
        "own": own,
        "hours": hours,
        "holiday": holiday,
        "language_form": language,
        "holidays": player.holidays.filter(ends_at__gt=timezone.now()).order_by("starts_at"),
        "days_left": time_off.HOLIDAY_DAYS - time_off.days_taken(player.pk)[today.year],
        "kinds": [(label, f"email:{kind}", f"push:{kind}") for kind, label in Alert.Kind.choices],
        "mail_is_on": mail_is_on(),
        "has_email": bool(mail.address_of(player.pk)),
        "push_key": push.public_key(),
    }
    return render(request, "notifications/preferences.html", context)


@transaction.atomic
def _save(
    request: HttpRequest,
    player: Player,
    hours: HoursForm,
    holiday: HolidayForm,
    language: LanguageForm,
) -> str:
    """Saves whichever form was posted. Returns the message to show, or "" if nothing was saved."""
    action = request.POST.get("action")
    if hours.is_valid():
        time_off.set_hours(player.pk, *hours.cleaned_data.values())
        alerts.reschedule_waiting(player.pk)
        return gettext("Your hours are saved.")
    if holiday.is_valid():
        time_off.book_holiday(player.pk, **holiday.cleaned_data)
        alerts.reschedule_waiting(player.pk)
        return gettext("Your holiday is booked.")
    if language.is_valid():
        languages.choose(player, language.cleaned_data["language"])
        return gettext("It is saved.")
    if action == "end":
        time_off.end_holiday(get_row_or_404(player.holidays.all(), request.POST.get("holiday")))
        alerts.reschedule_waiting(player.pk)
        return gettext("That holiday is off.")
    if action == "alerts":
        unwanted = [each for each in _SWITCHES if each not in request.POST.getlist("wanted")]
        if not mail_is_on():
            # The page has no switches for email, so those stay as they were.
            kept = [each for each in Preferences.of(player.pk).unwanted if each.startswith("email")]
            unwanted = kept + [each for each in unwanted if each.startswith("push")]
        Preferences.objects.update_or_create(player=player, defaults={"unwanted": unwanted})
        return gettext("Your alerts are saved.")
    if action == "forced":
        chosen = {"plays_forced": "plays_forced" in request.POST}
        Preferences.objects.update_or_create(player=player, defaults=chosen)
        return gettext("It is saved.")
    return ""


@csrf_exempt
@require_get_or_post
@never_cache
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """Turns off a player's email alerts, given the signed token from a mail.

    Mail programs post here with no cookie. A GET changes nothing, since scanners fetch links.
    """
    player_id, kind = mail.read_unsubscribe_token(token) or (0, "")
    if not Player.objects.filter(pk=player_id, account__isnull=False).exists():
        raise Http404
    if request.method == "POST":
        kinds = Alert.Kind.values if "only" not in request.POST else [kind]
        own = Preferences.of(player_id)
        own.unwanted = sorted({*own.unwanted, *(f"email:{each}" for each in kinds)})
        own.save()
    context = {"done": request.method == "POST", "kind": Alert.Kind(kind).label}
    return render(request, "notifications/unsubscribe.html", context)
