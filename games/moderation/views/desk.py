"""The moderators' pages for the queue of cases, one case, and the audit log."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import audit
from accounts.decorators import staff_required
from accounts.models import AuditEntry
from accounts.views import MemberRequest
from games.common.api.responses import answer
from games.common.forms import post_data_for, refusals_shown, require_get_or_post
from games.common.views import get_row_or_404
from games.moderation import appeals, cases, evidence, sanctions
from games.moderation.forms import SanctionForm
from games.moderation.models import Case, Sanction
from games.moderation.views import audit_labels, helpers, log_details
from games.notifications import inbox
from games.tables import storage
from games.tables.queries import history

_PAGE_SIZE = 50


@require_safe
@never_cache
@staff_required
def queue(request: MemberRequest) -> HttpResponse:
    player = request.user.player
    inbox.mark_read(player.pk, player.notices.filter(link=request.path))
    player.refresh_from_db(fields=["unread"])
    waiting = cases.for_listing(cases.queue_of(request.user))
    closed = cases.for_listing(cases.visible_to(request.user).filter(closed_at__isnull=False))
    context = {
        "due": waiting.filter(Q(waiting=False))[:_PAGE_SIZE],
        "parked": waiting.filter(Q(waiting=True))[:_PAGE_SIZE],
        "closed": closed.order_by("-closed_at")[:10],
    }
    return render(request, "moderation/queue.html", context)


@require_get_or_post
@never_cache
@staff_required
def case(request: MemberRequest, case_id: int) -> HttpResponse:
    case, by = get_row_or_404(cases.visible_to(request.user), case_id), request.user.player
    action = request.POST.get("action", "")
    exhibits, people = evidence.exhibits_of(case, by.pk), helpers.people_in(case)
    reported = {pk for exhibit in exhibits for pk in exhibit.reported}
    lines = [
        line for e in exhibits for line in e.lines if not line.hidden and line.author in people
    ]
    form = SanctionForm(
        post_data_for(request, "impose", "impose_and_close"),
        people,
        sorted(lines, key=lambda line: line.pk not in reported),
        [exhibit.table for exhibit in exhibits if exhibit.table],
    )
    earlier = Sanction.objects.filter(case=case, undone_at=None).order_by("pk").last()
    if earlier and case.player:
        form.prefill_from(earlier)
    if request.method == "POST" and (form.is_valid() or not form.is_bound):
        with refusals_shown(request), transaction.atomic():
            return _act(request, case, action, form)
        case.refresh_from_db()
    context = {
        "case": case,
        "exhibits": exhibits,
        "records": [helpers.record_of(player) for player in people],
        "form": form,
        "seen": sum(len(exhibit.reports) for exhibit in exhibits),
        "running": any(exhibit.running for exhibit in exhibits),
        "mine": case.holder in (None, by) and not case.closed_at,
    }
    return render(request, "moderation/case.html", context)


def _act(request: MemberRequest, case: Case, action: str, form: SanctionForm) -> HttpResponse:
    """Does what the pressed button on a case's page asks, and returns the redirect."""
    by, seen = request.user.player, request.POST.get("seen", "")
    if action == "impose":
        helpers.impose(request, form.sanction(by, case))
    elif action == "impose_and_close":
        sanctions.impose(form.sanction(by, case))
    if case.kind == Case.Kind.APPEAL and action in ("reverse", "reject"):
        appeals.decide(case.appeal, by, helpers.typed_reason(request), upheld=action == "reverse")
    elif case.kind != Case.Kind.APPEAL and action in ("close", "impose_and_close"):
        cases.close(case, by, int(seen[:9]) if seen.isdecimal() else -1)
    elif action in ("release", "park"):
        cases.release(case, by, park=action == "park")
        return redirect("desk")
    else:
        if action == "undo":
            concerned = Sanction.objects.filter(affected__in=helpers.people_in(case)).distinct()
            helpers.undo(request, by, concerned)
        elif action == "claim":
            cases.claim(case, by)
        return redirect(case)
    messages.success(request, _("The case is closed, and everyone concerned has been told."))
    return redirect("desk")


@require_safe
@never_cache
@staff_required
def record(request: MemberRequest, case_id: int, table_id: str) -> HttpResponse:
    """Downloads the record of a reported game that has ended, even a private one."""
    reports = get_row_or_404(cases.visible_to(request.user), case_id).reports
    ended = reports.filter(table__started_at__isnull=False, table__ended_at__isnull=False)
    if not ended.filter(table=table_id).exists():
        raise Http404
    audit.record(request.user.player.pk, "read record", about=f"case {case_id}, table {table_id}")
    return answer(history.game_record(storage.load(table_id)))


@require_safe
@never_cache
@staff_required
def log(request: MemberRequest) -> HttpResponse:
    entries = AuditEntry.objects.select_related("actor", "target").order_by("-pk")
    page = Paginator(entries, _PAGE_SIZE).get_page(request.GET.get("page"))
    lines = [(e, audit_labels.label_of(e.action), log_details.described(e.details)) for e in page]
    return render(request, "moderation/log.html", {"page": page, "lines": lines})
