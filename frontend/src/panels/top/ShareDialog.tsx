// Who can open the project: its members, and for owners the links that let more people in.

import { Dialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";
import { useWatched } from "../../ui/useWatched";
import { Invitations } from "../team/Invitations";
import { Members } from "../team/Members";
import { ShareLinks } from "../team/ShareLinks";
import { useWorkbench } from "../workbench";

export function ShareDialog() {
  const { project, account, live, closeDialog } = useWorkbench();
  const isOwner = useWatched(live.status).role === "owner";
  return (
    <Dialog title={`Share ${live.name.value}`} onClose={closeDialog}>
      {isOwner && <Invitations project={project} />}
      <section className="stack">
        <h3>Members</h3>
        <Members project={project} me={account.username} isOwner={isOwner} />
      </section>
      {isOwner && (
        <section className="stack">
          <h3>Share links</h3>
          <ShareLinks project={project} />
          <Link href={`/projects/${project}/team`}>See the access log on the team page</Link>
        </section>
      )}
    </Dialog>
  );
}
