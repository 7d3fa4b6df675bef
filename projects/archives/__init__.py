"""Whole projects and their record: archives out and in, forks, exported logs and verification."""
