"""The pages of campaigns, evenings and scorepads."""
