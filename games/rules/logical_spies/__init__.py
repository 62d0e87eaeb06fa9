"""Logical Spies, a game of observation and deduction."""
