"""From a scene to Tiled's files."""
