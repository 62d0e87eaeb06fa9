"""Notices, preferences, and what makes the site an installable app."""
