"""Questions about a project's past, answered from an index of its log: the timeline, blame and activity."""
