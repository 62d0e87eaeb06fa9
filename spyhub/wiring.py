"""Everything by which one app takes part in the work of an app below it.

The lower app cannot import the higher one, so it finds each of these lists through a setting.
"""

from accounts.guests import GuestMergeStep
from games.campaigns import guest_merge as campaigns_merge
from games.campaigns import online_matches, reminders
from games.campaigns.table_extension import CampaignExtension
from games.jobs.kinds import JobKind
from games.moderation import cases, effects
from games.moderation import guest_merge as moderation_merge
from games.notifications import (
    account_mail,
    delivery,
    faults,
    full_tables,
    invitations,
    lost_seats,
    meetings,
    turns,
    vote_requests,
)
from games.notifications import guest_merge as notifications_merge
from games.notifications.table_extension import AlertsExtension
from games.privacy import deletion
from games.ratings import rebuilding, updates
from games.ratings.table_extension import RatingsExtension
from games.tables.extensions import TableExtension
from games.tables.services import guest_merge as tables_merge
from games.tables.services import portraits
from games.tables.tasks import bot_turns, cleanup, timers
from spyhub.operations.backups import automatic
from spyhub.operations.doctor import service_checks

# Each becomes a Celery task, on its own kind's queue.
JOB_KINDS: tuple[JobKind, ...] = (
    # Tables
    timers.TIMER_JOB,
    timers.MODERATOR_JOB,
    timers.PLAN_JOB,
    timers.IDLE_HOST_JOB,
    bot_turns.BOT_JOB,
    cleanup.DOWNTIME_JOB,
    cleanup.CLEANUP_JOB,
    # Results
    updates.RATING_JOB,
    rebuilding.REBUILD_JOB,
    online_matches.LEDGER_JOB,
    # Alerts and mail
    turns.TURNS_JOB,
    meetings.MEETING_JOB,
    vote_requests.REQUEST_JOB,
    full_tables.FULL_TABLE_JOB,
    invitations.INVITATION_JOB,
    lost_seats.LOST_SEAT_JOB,
    faults.FAULT_JOB,
    reminders.NIGHT_JOB,
    delivery.EMAIL_JOB,
    delivery.PUSH_JOB,
    account_mail.CONFIRMATION_JOB,
    account_mail.RESET_JOB,
    # Moderation and privacy
    cases.SEALED_JOB,
    effects.READMIT_JOB,
    effects.CLOSING_JOB,
    deletion.SESSIONS_JOB,
    # Operations
    automatic.DAILY_JOB,
    service_checks.PROBE_JOB,
)

TABLE_EXTENSIONS: tuple[TableExtension, ...] = (
    AlertsExtension(),
    RatingsExtension(),
    CampaignExtension(),
)

# Run in this order, in one transaction, when a guest signs up or logs in. On signing up, the guest
# becomes the member, so both arguments are the same player.
GUEST_MERGE_STEPS: tuple[GuestMergeStep, ...] = (
    tables_merge.merge_guest,
    portraits.merge_guest,
    notifications_merge.merge_guest,
    campaigns_merge.merge_guest,
    moderation_merge.merge_guest,
    deletion.note_merge,
)
