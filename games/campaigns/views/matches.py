"""One match: reporting it from paper, confirming it, and amending it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from games.campaigns import ledger, permissions, scorepads
from games.campaigns.models import Match, Scorepad
from games.campaigns.standings import Season
from games.campaigns.views import match_rows
from games.campaigns.views.base import Visit, campaign_page
from games.campaigns.views.forms import PlayersForm, ResultForm
from games.common.forms import one_of, posted_by


@campaign_page()
def new_match(visit: Visit) -> HttpResponse:
    campaign, own = visit.campaign, visit.member
    members = list(permissions.active_members(campaign))
    form = PlayersForm(posted_by(visit.request, "open"), campaign, members, [own.pk])
    if visit.acts_on(form):
        game = form.cleaned_data["game"]
        return redirect(ledger.open_paper_match(campaign, own, game, form.players))
    return visit.page("new_match", form=form)


@campaign_page()
def match(visit: Visit, match_id: int) -> HttpResponse:
    match, own = one_of(visit.campaign.matches.all(), match_id), visit.member
    if answered := _press(visit, match):
        return answered
    season, lines = Season.of(visit.campaign), list(match.lines.order_by("-number"))
    players = [season.rows[member].member for member in match.seating]
    said = next((vars(line) for line in lines if line.placings), match.report or {})
    typed = posted_by(visit.request, "report", "correct", "void")
    form = ResultForm(typed, match.game, players, said)
    if visit.acts_on(form):
        if visit.action == "report":
            ledger.report(match, own, form.places, form.scores, visit.shown)
        else:
            places = None if visit.action == "void" else form.places
            ledger.amend(match, own, form.cleaned_data["reason"], places, form.scores, visit.shown)
        return visit.back()
    return visit.page(
        "match",
        match=match,
        players=players,
        form=form,
        entries=match_rows.entries(lines, season),
        reported=match.report and match_rows.with_points(match.report, season),
        fingerprint=ledger.fingerprint(match),
        shown=visit.to_show(form, len(lines) or ledger.fingerprint(match)),
        progress=ledger.progress(match),
        may_confirm=ledger.may_confirm(match, own),
        may_report=ledger.may_report(match, own) and not lines,
        has_scorepad=match.game in scorepads.games_on_paper(),
        scorepad=Scorepad.objects.filter(match=match).first(),
    )


def _press(visit: Visit, match: Match) -> HttpResponse | None:
    """The buttons that need no form of places."""
    own, posted = visit.member, visit.request.POST
    match visit.action:
        case "confirm":
            ledger.confirm(match, own, visit.shown or "")
        case "dispute":
            ledger.dispute(match, own, visit.shown)
        case "call_off":
            ledger.call_off(match, own, visit.shown)
            return redirect(match.night or visit.campaign)
        case "scorepad":
            dealer = one_of(visit.campaign.members.all(), posted.get("dealer"))
            pad = scorepads.start_for(match, own, dealer.pk)
            if match.seating[0] != dealer.pk:
                told = _("This pad was started already, with %(name)s as the first dealer.")
                messages.info(visit.request, told % {"name": pad.names[0]})
            return redirect(pad)
        case _:
            return None
    return visit.back()
