from importlib import import_module

from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "games.campaigns"

    def ready(self) -> None:
        from accounts import guests
        from games.campaigns import at_tables, handover, reminders
        from games.tables import hooks
        from games.tables.work import jobs

        jobs.register(at_tables.LEDGER_JOB)
        jobs.register(reminders.NIGHT_JOB)
        hooks.result_jobs[at_tables.LEDGER_JOB.name] = lambda table: bool(table.campaign)
        hooks.seat_checks.append(at_tables.check_seat)
        hooks.option_fixers.append(at_tables.fixed_options)
        guests.hand_over_hooks.append(handover.hand_over)
        import_module("games.campaigns.api")
