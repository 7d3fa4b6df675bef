"""Accounts, projects and their members, invitations and API tokens."""
