"""Signing up and logging in, and finding the player behind a session or a token."""
