"""Ambassadors, Diplomats and Spies: find the Spies before they outnumber everyone else."""
