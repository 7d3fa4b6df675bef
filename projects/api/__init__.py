"""The HTTP API: its routes, and what they share."""
