"""Reading LDtk projects."""
