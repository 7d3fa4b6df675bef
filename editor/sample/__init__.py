"""The sample project: a small level and its art, built by ordinary commands."""
