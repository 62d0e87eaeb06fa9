"""Copies of a whole site, which restore into either kind of database and every later release."""
