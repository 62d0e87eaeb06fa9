from games.engine import values
from tests.released import surface


def test_all_that_was_released_is_still_there():
    assert sorted(surface.released() - surface.today()) == []


def test_a_new_required_argument_is_noticed(monkeypatch):
    monkeypatch.setattr(values, "cue", lambda key, beats, voice: None)
    lost = surface.released() - surface.today()
    assert lost == {"python games.engine.values.cue needs (key, beats)"}
