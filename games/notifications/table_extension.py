"""Schedules the alerts that a change to a table calls for."""

from games.notifications import full_tables, meetings, turns, vote_requests
from games.tables.domain.change import Change, NewJob
from games.tables.extensions import TableExtension


class AlertsExtension(TableExtension):
    def jobs_after(self, change: Change) -> list[NewJob]:
        return [
            *turns.schedule_turn_alerts(change),
            *meetings.schedule_meeting_reminder(change),
            *vote_requests.schedule_request_alerts(change),
            *full_tables.schedule_full_table_alert(change),
        ]
