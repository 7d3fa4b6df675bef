"""Restoring a moment, in a worker: the past is replayed first, and only the comparison holds the project's lock."""

import hashlib
from typing import Any
from uuid import UUID

from editor.commands.decide import Request
from editor.commands.restore import Restore
from editor.model.refusals import Refusal
from projects.jobs.orders import RestoreOrder, order_upkeep
from projects.store.commit import Submission
from projects.store.snapshots import state_at
from projects.worker.committing import as_editor, commit_until_known


def restore(project_id: UUID, order: RestoreOrder) -> dict[str, Any]:
    access = as_editor(project_id, order.caller)
    command = Restore(state_at(project_id, order.seq).document, order.moment, order.asset, id=order.command_id)
    digest = hashlib.sha256(repr(("restore", order.seq, order.asset)).encode()).hexdigest()[:32]
    request = Request(command, digest, order.caller.author)
    [answer], _ = commit_until_known(project_id, Submission(order.command_id, request, access))
    if isinstance(answer, Refusal):
        raise answer
    if answer.seq is not None:
        order_upkeep(project_id, answer.seq, paused=True)
    return {"seq": answer.seq, "created": answer.created, "skipped": []}
