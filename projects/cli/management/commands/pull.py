"""Lists `diorama pull` among Django's commands. From the command line, it is run without Django."""

from projects.cli.levels import pull
from projects.cli.management.standalone import listing

Command = listing(pull)
