"""Other programs' files, in and out: images, Tiled, LDtk and JSON for engines."""
