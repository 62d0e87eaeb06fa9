"""Reads tables, and turns them into what a viewer may see. Nothing here writes."""
