"""Lists `diorama push` among Django's commands. From the command line, it is run without Django."""

from projects.cli.levels import push
from projects.cli.management.standalone import listing

Command = listing(push)
