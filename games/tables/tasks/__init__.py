"""The jobs of tables: timers, moderator steps, bots, queued moves and clean-up."""
