"""Seeded cases with Python's answers, which the browser's tests must reproduce."""
