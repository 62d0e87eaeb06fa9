"""Seasons across several games: rosters, game nights, a ledger of results, and paper scorepads."""
