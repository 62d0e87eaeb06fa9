"""The admin pages of jobs and failures."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.admin_base import ReadOnlyAdmin
from games.jobs import queue
from games.jobs.models import Failure, Job


@admin.register(Job)
class JobAdmin(ReadOnlyAdmin[Job]):
    """Lists only overdue and retried jobs, as a bot's job would show that its seat is awaited."""

    list_display = ("kind", "scope", "due_at", "attempts")
    list_filter = ("due_at",)
    search_fields = ("kind", "scope")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Job]:
        return queue.overdue_or_retried().order_by("due_at")


@admin.register(Failure)
class FailureAdmin(ReadOnlyAdmin[Failure]):
    list_display = ("kind", "scope", "error", "times", "at")
    list_filter = ("kind", "at")
    search_fields = ("scope", "error")
