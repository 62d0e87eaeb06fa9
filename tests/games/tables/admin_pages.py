"""Reads the pages of Django's admin, for tests that search them for secrets."""

from django.contrib import admin
from django.urls import reverse


def everything_in_the_admin(staff):
    """The text of each list, and of the first rows in it."""
    pages = []
    for model in filter(admin.site.is_registered, admin.site._registry):
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        pages.append(staff.get(reverse(f"{name}_changelist")))
        listed = pages[-1].context["cl"].result_list
        pages += [staff.get(reverse(f"{name}_change", args=[row.pk])) for row in listed[:3]]
        for unlisted in model.objects.exclude(pk__in=[row.pk for row in listed])[:1]:
            assert staff.get(reverse(f"{name}_change", args=[unlisted.pk])).url == "/admin/"
    assert {page.status_code for page in pages} == {200}
    return "".join(page.text for page in pages)
