"""Jobs as a web process and a worker both see them: their rows, what is ordered, and how they end."""
