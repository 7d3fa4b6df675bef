"""The route that makes a sample project."""

from uuid import uuid4

from django.core.files.base import ContentFile
from django.http import HttpRequest, HttpResponse
from ninja import Router

from editor.commands.decide import Request
from editor.commands.reading import digest
from editor.model.refusals import Refusal
from editor.sample import meadow
from projects.api.routes.projects import ProjectInfo
from projects.api.shapes import answer, route
from projects.api.signing_in import access_of, caller_of
from projects.store.commit import Submission, commit
from projects.store.files import store_image
from projects.teams import members

router = Router(tags=["projects"])


@route(router, "POST", "/sample-projects", gives=ProjectInfo, status=201)
def create_sample_project(request: HttpRequest) -> HttpResponse:
    """A new project of the caller's, with a small level in it."""
    caller = caller_of(request)
    caller.refuse_read_only()
    project = members.create_project(caller.user_id, meadow.NAME, caller.agent.via)
    access = access_of(request, str(project.id))
    uploaded = {name: store_image(project.id, ContentFile(png, name)).sha256 for name, png in meadow.images().items()}
    # On a stack of its own, or a newcomer's first undo too many would empty the project.
    author = caller.author._replace(stack="sample")
    submissions = []
    for command in meadow.commands(uploaded):
        command.id = uuid4()
        submissions.append(Submission(command.id, Request(command, digest(command), author), access))
    # Nobody has the project open yet, so there is no sequencer to queue in.
    answers, events = commit(project.id, submissions)
    for refusal in (one for one in answers if isinstance(one, Refusal)):
        raise refusal
    return answer(ProjectInfo(project.id, project.name, len(events)), 201)
