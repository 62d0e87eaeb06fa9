"""Tables: where games are stored, changed, timed and shown."""
