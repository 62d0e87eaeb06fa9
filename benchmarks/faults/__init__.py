"""Plays many games while parts of the site fail, and checks that nothing was lost."""
