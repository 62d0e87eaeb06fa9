"""What a campaign asks of its tables: who may sit, with what options, and a ledger entry."""

from games.campaigns import permissions
from games.campaigns.online_matches import LEDGER_JOB
from games.common.person import Person
from games.engine.refusals import Forbidden
from games.engine.text import phrase as _
from games.engine.values import Json
from games.tables.domain.change import Change, NewJob
from games.tables.domain.state import TableState
from games.tables.extensions import TableExtension


class CampaignExtension(TableExtension):
    def check_seat(self, table: TableState, person: Person) -> None:
        if table.competition_id is None:
            return
        if permissions.membership(permissions.find(table.competition_id), person.id) is None:
            detail = _(
                "This table is for its campaign's members, and %(name)s is not one.",
                name=person.name,
            )
            raise Forbidden("not_member", detail)

    def fixed_options(self, table: TableState) -> Json:
        if table.competition_id is None:
            return {}
        campaign = permissions.find(table.competition_id)
        permissions.require_member(campaign, table.host.id)
        permissions.require_in_season(campaign, table.game)
        return dict(campaign.games[table.game])

    def jobs_after(self, change: Change) -> list[NewJob]:
        counts = change.finishes_game and change.table.competition_id
        return [NewJob(LEDGER_JOB.name, change.now)] if counts else []
