"""One match: reporting it from paper, confirming it, and amending it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from games.campaigns import ledger, permissions, results, scorepads
from games.campaigns.models import CampaignMatch, Scorepad
from games.campaigns.standings import Season
from games.campaigns.views import match_rows
from games.campaigns.views.base import CampaignPage, campaign_page
from games.campaigns.views.forms import PlayersForm, ResultForm
from games.common.forms import post_data_for
from games.common.views import get_row_or_404


@campaign_page()
def new_match(page: CampaignPage) -> HttpResponse:
    campaign, own = page.campaign, page.member
    members = list(permissions.active_members(campaign))
    form = PlayersForm(post_data_for(page.request, "open"), campaign, members, [own.pk])
    if page.acts_on(form):
        game = form.cleaned_data["game"]
        return redirect(ledger.open_paper_match(campaign, own, game, form.players))
    return page.render("new_match", form=form)


@campaign_page()
def match(page: CampaignPage, match_id: int) -> HttpResponse:
    match, own = get_row_or_404(page.campaign.matches.all(), match_id), page.member
    if answered := _handle_button(page, match):
        return answered
    season, lines = Season.of(page.campaign), list(match.lines.order_by("-number"))
    players = [season.rows[member].member for member in match.seating]
    report, entered = results.of_report(match), results.of_lines(match.lines.all())
    latest = next((entered[line.pk] for line in lines if line.pk in entered), report)
    typed = post_data_for(page.request, "report", "correct", "void")
    form = ResultForm(typed, match.game, players, latest)
    if page.acts_on(form):
        if page.action == "report":
            ledger.report(match, own, form.places, form.scores, page.shown)
        else:
            places = None if page.action == "void" else form.places
            ledger.amend(match, own, form.cleaned_data["reason"], places, form.scores, page.shown)
        return page.back()
    return page.render(
        "match",
        match=match,
        players=players,
        form=form,
        entries=match_rows.entries(lines, season),
        reported=match_rows.with_points(report, season),
        fingerprint=ledger.fingerprint_of(report),
        shown=page.to_show(form, len(lines) or ledger.fingerprint_of(report)),
        progress=ledger.progress(match),
        may_confirm=ledger.may_confirm(match, own),
        may_report=ledger.may_report(match, own) and not lines,
        has_scorepad=match.game in scorepads.games_on_paper(),
        scorepad=Scorepad.objects.filter(match=match).first(),
    )


def _handle_button(page: CampaignPage, match: CampaignMatch) -> HttpResponse | None:
    """Acts on the buttons that need no form of places."""
    own, posted = page.member, page.request.POST
    match page.action:
        case "confirm":
            ledger.confirm(match, own, page.shown or "")
        case "dispute":
            ledger.dispute(match, own, page.shown)
        case "call_off":
            ledger.call_off(match, own, page.shown)
            return redirect(match.night or page.campaign)
        case "scorepad":
            dealer = get_row_or_404(page.campaign.members.all(), posted.get("dealer"))
            pad = scorepads.start_for(match, own, dealer.pk)
            if match.seating[0] != dealer.pk:
                told = _("This pad was started already, with %(name)s as the first dealer.")
                messages.info(page.request, told % {"name": pad.names[0]})
            return redirect(pad)
        case _:
            return None
    return page.back()
