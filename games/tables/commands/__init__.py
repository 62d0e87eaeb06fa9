"""What can be done to a table. Each command drafts a Change, or raises a Refusal."""
