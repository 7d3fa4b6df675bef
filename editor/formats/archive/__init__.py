"""Archives: one zip with all of a project, its whole log included."""
