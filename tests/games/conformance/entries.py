"""Every game that the conformance suite plays. A new game adds a module and its name here."""

from importlib import import_module

_GAMES = ("ambassadors", "black_spy", "dead_drop", "infiltration", "logical_spies", "stakeout")

ENTRIES = {game: import_module(f"tests.games.conformance.{game}").ENTRY for game in _GAMES}
