"""Between Tiled's two spellings, XML and JSON, and one typed form. Nothing here knows the scene model."""
