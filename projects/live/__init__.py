"""Live editing: a room per open project, its sockets, and presence."""
