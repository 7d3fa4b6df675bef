"""Running a behavior's graph. No node runs anybody's code."""
