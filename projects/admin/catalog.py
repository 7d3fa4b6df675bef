"""The admin, put together from its tables."""

from projects.admin import logs, people, teams
from projects.admin.site import Site
from projects.store.models import EventRow
from projects.teams.models import AccessRow, Invitation, Member, Project, ShareLink, Token, User

site = Site()
site.register(User, people.Users)
site.register(Token, people.Tokens)
site.register(Project, teams.Projects)
site.register(Member, teams.Members)
site.register(Invitation, teams.Invitations)
site.register(ShareLink, teams.ShareLinks)
site.register(EventRow, logs.Events)
site.register(AccessRow, logs.AccessEntries)
