"""Who is playing: accounts, guests and API tokens."""
