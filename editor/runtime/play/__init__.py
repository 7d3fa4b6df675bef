"""Playing a project: its scenes as entities, with behaviors and physics."""
