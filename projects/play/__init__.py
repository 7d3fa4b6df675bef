"""Runs: games that play in child processes, and the sockets of their players."""
