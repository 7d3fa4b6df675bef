"""A whole project as a folder of Tiled's files, which is pulled and pushed."""
