"""How edits become changes, and how changes are taken back."""
