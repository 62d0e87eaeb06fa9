import re

import pytest
from django.core.management import CommandError, call_command

from games import catalog
from games.campaigns.models import Campaign
from games.engine.record import verify
from games.ratings.models import Rating
from games.tables import storage
from games.tables.models import Result
from games.tables.queries import history


def test_the_demo_fills_an_empty_site_with_games_that_verify(transactional_db, client, capsys):
    call_command("demo", rounds=1)
    name, password = re.search(
        r"as (\S+) with the password (\S+)", capsys.readouterr().out
    ).groups()
    assert client.login(username=name, password=password)
    assert set(Rating.objects.values_list("game", flat=True)) == set(catalog.LISTINGS)
    for result in {result.game: result for result in Result.objects.all()}.values():
        record = history.game_record(storage.load(result.table_id))
        assert verify(record, catalog.rules_of).result == record["result"]
        assert all(player["name"].startswith("demo-") for player in record["players"])
    assert Campaign.objects.get().matches.exclude(lines=None).count() == Result.objects.count()
    with pytest.raises(CommandError, match="not empty"):
        call_command("demo")
