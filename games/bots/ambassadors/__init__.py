"""Bots for Ambassadors, Diplomats and Spies."""

from games.bots.base import Bot, Level, choose_at_random

BOTS: dict[Level, Bot] = dict.fromkeys(("easy", "normal", "expert"), Bot(choose_at_random))
