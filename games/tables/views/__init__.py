"""The pages of the lobby, tables, replays and room mode."""
