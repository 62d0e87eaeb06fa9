"""Carries each change to the sockets that watch its table."""
