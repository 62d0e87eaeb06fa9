"""The tables' routes in the JSON API under /api/v1. The pages use them too."""
