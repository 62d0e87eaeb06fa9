"""The page that an admin's password-reset link opens."""

from django.contrib import messages
from django.contrib.auth.forms import SetPasswordForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.common.forms import form_methods, one_of, posted
from games.common.views import dead_link
from games.moderation import admin_actions


@form_methods
@never_cache
def recover(request: HttpRequest, account_id: int, token: str) -> HttpResponse:
    account = one_of(User.objects.all(), account_id)
    if account.is_superuser or not admin_actions.RESET_TOKENS.check_token(account, token):
        why = _("It has been used, or is more than three days old. Ask the admin for another.")
        return dead_link(request, why)
    form = SetPasswordForm(account, posted(request))
    if form.is_valid():
        admin_actions.recover(account, form.cleaned_data["new_password1"])
        messages.success(request, _("Your password is set. Log in with it."))
        return redirect("account_login")
    return render(request, "moderation/recover.html", {"form": form, "account": account})
