"""Diorama's domain as a plain library: documents, commands, history and questions about scenes."""
