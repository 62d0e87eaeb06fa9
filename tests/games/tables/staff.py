from django.contrib import admin
from django.urls import reverse


def everything_in_the_admin(staff):
    """The text of each list, and of the first row in it."""
    pages = []
    for model in filter(admin.site.is_registered, admin.site._registry):
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        pages.append(staff.get(reverse(f"{name}_changelist")))
        pages += [
            staff.get(reverse(f"{name}_change", args=[r.pk])) for r in model.objects.all()[:1]
        ]
    assert {page.status_code for page in pages} == {200}
    return "".join(page.text for page in pages)
