"""The event log, and all that is stored beside it: snapshots and uploaded files."""
