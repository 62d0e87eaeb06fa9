"""Base classes for the admin, which is read-only and shows only the columns that are listed.

Changes are made on the moderators' pages, which check and log them.
"""

from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest

RowT = TypeVar("RowT", bound=Model)


class ReadOnlyMixin:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnlyAdmin(ReadOnlyMixin, admin.ModelAdmin[RowT]):
    """Shows the columns in `list_display` and, on a row's own page, in `more_fields`."""

    more_fields: tuple[str, ...] = ()
    ordering = ("-pk",)
    show_full_result_count = False

    def get_fields(self, request: HttpRequest, obj: RowT | None = None) -> Any:
        return (*self.list_display, *self.more_fields)

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        return super().get_search_results(request, queryset, search_term.replace("\0", ""))

    def get_list_select_related(self, request: HttpRequest) -> Any:
        """Joins each listed foreign key. Django's default skips nullable ones, at a query a row."""
        related = {field.name for field in self.opts.concrete_fields if field.is_relation}
        return [name for name in self.list_display if name in related] or False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Allows only the filters in `list_filter`.

        Django allows a filter on any column, so `?seed__startswith=` would spell out a seed.
        """
        column, _, test = lookup.rpartition("__")
        tested = test in ("exact", "gte", "lt", "isnull")
        return (column if tested else lookup) in self.list_filter and "\0" not in value

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        return None if "\0" in object_id else super().get_object(request, object_id, from_field)
