"""Plain JSON for engines."""
