"""A table and a change to it, as plain values. Nothing here uses the database."""
