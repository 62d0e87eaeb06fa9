"""The moderators' pages for finding a player, and for acting on one without a report."""

from allauth.mfa.utils import is_mfa_enabled
from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import names
from accounts.decorators import staff_required
from accounts.models import Player, User
from accounts.views import MemberRequest
from games.common import links
from games.common.forms import post_data_for, refusals_shown, require_get_or_post
from games.common.views import get_row_or_404
from games.engine.refusals import Forbidden, Invalid
from games.engine.text import phrase
from games.moderation import account_management, cases, sanctions
from games.moderation.forms import SanctionForm
from games.moderation.models import Sanction
from games.moderation.views import helpers
from games.notifications import mail
from games.tables.models import Table

_MOST_LISTED = 30


@require_safe
@never_cache
@staff_required
def search(request: MemberRequest) -> HttpResponse:
    sought = helpers.sought(request)
    key = names.key_of(sought)
    people = Player.objects.filter(kind__in=Player.PEOPLE)
    renamed = Sanction.objects.filter(kind=Sanction.Kind.RENAME, old_name__icontains=sought)
    alike = people.filter(
        Q(account__name_key__contains=key)
        | Q(name__icontains=sought)
        | Q(pk__in=renamed.values("player"))
    )
    exact = alike.filter(account__name_key=key)
    found = dict.fromkeys([*exact, *alike.order_by("-pk")[:_MOST_LISTED]])
    context = {"sought": sought, "found": list(found), "staff": cases.staff().order_by("username")}
    return render(request, "moderation/search.html", context)


@require_get_or_post
@never_cache
@staff_required
def player(request: MemberRequest, player_id: int) -> HttpResponse:
    player = get_row_or_404(Player.objects.exclude(kind=Player.Kind.BOT), player_id)
    by, action, link = request.user.player, request.POST.get("action", ""), ""
    theirs = Table.objects.filter(Q(seats__owner=player) | Q(host=player)).distinct()
    tables = list(theirs.order_by("-created_at")[:_MOST_LISTED])
    form = SanctionForm(post_data_for(request, "impose"), [player], [], tables)
    if request.method == "POST" and (form.is_valid() or not form.is_bound):
        with refusals_shown(request):
            if form.is_bound:
                helpers.impose(request, form.sanction(by, None))
            elif action == "undo":
                helpers.undo(request, by, player.sanctions.all())
            elif player.account:
                link = _administer(request, player.account, action)
            if not link:
                return redirect(request.path)
    account = player.account
    context = {
        "record": helpers.record_of(player),
        "form": form,
        "cases": cases.for_listing(cases.visible_to(request.user).filter(player=player))[
            :_MOST_LISTED
        ],
        "link": link,
        "account": account,
        "role": account and account_management.role_of(account),
        "roles": account_management.ROLES,
        "has_email": bool(mail.address_of(player.pk)),
        "has_two_factor": account and is_mfa_enabled(account),
    }
    return render(request, "moderation/player.html", context)


def _administer(request: MemberRequest, account: User, action: str) -> str:
    """Does an admin's action on an account. Returns a reset link, if one was asked for."""
    by, reason = request.user.player, helpers.typed_reason(request)
    if not request.user.is_superuser:
        raise Forbidden("not_admin", phrase("Only an admin can do that."))
    sanctions.require_reason(reason)
    if action == "reset":
        return links.absolute_url(request, account_management.issue_reset_link(by, account, reason))
    if action == "clear":
        account_management.clear_two_factor(by, account, reason)
    elif action == "role" and request.POST.get("role") in account_management.ROLES:
        account_management.set_role(by, account, request.POST["role"], reason)
    else:
        raise Invalid("bad_action", phrase("Choose what to do."))
    messages.success(request, _("It is done, and they have been told."))
    return ""
