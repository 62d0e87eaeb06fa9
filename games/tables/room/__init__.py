"""Room mode: one large screen for all, and a phone each."""
