"""Telling people: in their pages, and by email."""
