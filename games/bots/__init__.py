"""Players that see one seat's view and events, and nothing else."""
