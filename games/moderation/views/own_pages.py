"""A player's own pages: decisions, appeals, reports and blocks."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.decorators import player_required
from accounts.models import Player
from games.common.forms import post_data, refusals_shown, require_get_or_post
from games.common.views import get_row_or_404
from games.engine.refusals import NotFound
from games.moderation import appeals, blocks, cases, targets
from games.moderation.forms import AppealForm, ReportForm
from games.moderation.models import Appeal
from games.moderation.sanctions import summary
from games.notifications import inbox


@require_safe
@player_required
def standing(request: HttpRequest, player: Player) -> HttpResponse:
    decisions = player.sanctions.select_related("table").order_by("-pk")[:100]
    context = {
        "decisions": [(sanction, summary(sanction)) for sanction in decisions],
        "appealed": set(Appeal.objects.filter(player=player).values_list("sanction", flat=True)),
        "reports": cases.filed_by(player).select_related("case").order_by("-pk")[:50],
    }
    return render(request, "moderation/reports_and_decisions.html", context)


@require_get_or_post
@player_required
def decision(request: HttpRequest, player: Player, sanction_id: int) -> HttpResponse:
    sanction, form = (
        get_row_or_404(player.sanctions.all(), sanction_id),
        AppealForm(post_data(request)),
    )
    inbox.mark_read(player.pk, player.notices.filter(link=request.path))
    player.refresh_from_db(fields=["unread"])
    if form.is_valid():
        with refusals_shown(request):
            appeals.submit(sanction, player, form.cleaned_data["text"])
            return redirect(sanction)
    context = {
        "sanction": sanction,
        "summary": summary(sanction),
        "appeal": sanction.appeals.filter(player=player).first(),
        "form": form,
    }
    return render(request, "moderation/decision.html", context)


@require_get_or_post
@player_required
def report_member(request: HttpRequest, player: Player, name: str) -> HttpResponse:
    try:
        about = targets.resolve(targets.TargetInput(name=name[:200]), player.pk)
    except NotFound as error:
        raise Http404 from error
    level = request.POST.get("level")
    form = ReportForm(None if level else post_data(request))
    with refusals_shown(request):
        if level:
            blocks.set_level(player.pk, about.other_person(player.pk), level)
            return redirect(request.path)
        if form.is_valid():
            cases.file_report(player.pk, about=about, **form.cleaned_data)
            messages.success(request, _("The moderators have your report. You will hear back."))
            return redirect("profile", about.name)
    block = player.blocks.filter(target=about.player).first()
    context = {"name": about.name, "form": form, "level": block.level if block else ""}
    return render(request, "moderation/report.html", context)


@require_get_or_post
@player_required
def block_list(request: HttpRequest, player: Player) -> HttpResponse:
    if request.method == "POST":
        get_row_or_404(player.blocks.all(), request.POST.get("block")).delete()
        return redirect(request.path)
    listed = player.blocks.select_related("target").order_by("target__name")
    return render(request, "moderation/blocks.html", {"blocks": listed})
