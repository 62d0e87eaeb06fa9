"""Makes our own `AdminSite` Django's default one."""

from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    default_site = "spyhub.admin_site.AdminSite"
