"""Tiled's maps, tilesets, templates and projects, in and out."""
