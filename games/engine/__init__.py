"""What a game is: prompts, events, audiences and chance, as pure values."""
