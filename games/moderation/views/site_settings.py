"""The admin's settings for the site, and the public pages that they fill."""

from datetime import timedelta

from allauth.mfa.utils import is_mfa_enabled
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import audit
from accounts.decorators import admin_required
from accounts.models import SignUpLink, SiteSettings
from accounts.views import MemberRequest
from games.common import links
from games.common.forms import post_data_for, require_get_or_post
from games.common.views import get_row_or_404
from games.moderation.forms import SignUpLinkForm, SiteForm


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "moderation/house_rules.html")


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "moderation/privacy.html")


def _locked_settings() -> SiteSettings:
    return SiteSettings.objects.select_for_update().get_or_create(pk=1)[0]


@require_get_or_post
@never_cache
@admin_required
def site(request: MemberRequest) -> HttpResponse:
    action, by = request.POST.get("action"), request.user.player.pk
    link_form = SignUpLinkForm(post_data_for(request, "link"))
    with transaction.atomic():
        stored = _locked_settings() if action == "save" else SiteSettings.current()
        form = SiteForm(post_data_for(request, "save"), instance=stored)
        needs_it = form.is_valid() and form.cleaned_data["staff_need_two_factor"]
        if needs_it and not is_mfa_enabled(request.user):
            form.add_error("staff_need_two_factor", _("Set up your own two-factor login first."))
        if form.is_valid():
            form.save()
            if changes := audit.changes(form.initial, form.cleaned_data):
                audit.record(by, "change site", details=changes)
            messages.success(request, _("The settings are saved."))
            return redirect(request.path)
        if link_form.is_valid():
            data = link_form.cleaned_data
            days = data.pop("days")
            expires_at = timezone.now() + timedelta(days=days)
            link = SignUpLink.objects.create(expires_at=expires_at, **data)
            details = {"places": link.places, "days": days}
            audit.record(by, "make sign-up link", about=link.label, details=details)
            return redirect(f"{request.path}#links")
        if action == "revoke":
            link = get_row_or_404(SignUpLink.objects.all(), request.POST.get("link"))
            audit.record(by, "revoke sign-up link", about=link.label)
            link.delete()
            return redirect(f"{request.path}#links")
    usable = SignUpLink.usable().order_by("-pk")
    listed = [(link, links.absolute_url(request, link.get_absolute_url())) for link in usable]
    context = {"form": form, "link_form": link_form, "links": listed}
    return render(request, "moderation/site.html", context)
