"""The Django service: teams, the event store, jobs, live rooms and the HTTP API."""
