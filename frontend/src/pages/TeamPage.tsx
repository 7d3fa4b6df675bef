// One project's members, invitations, share links and access log.

import { useCallback, useState } from "react";
import type * as wire from "../generated/wire";
import { api } from "../panels/server";
import { Invitations } from "../panels/team/Invitations";
import { Members } from "../panels/team/Members";
import { ShareLinks } from "../panels/team/ShareLinks";
import { answer, isRefusal } from "../sync/api";
import { Link } from "../ui/Link";
import { useLoaded } from "../ui/requests";
import { AccessLog } from "./AccessLog";
import { NotFound } from "./messages";
import { Section, Shell } from "./Shell";

export default function TeamPage({ project, account }: { project: string; account: wire.Account }) {
  const [changes, setChanges] = useState(0);
  const { value, error, reload } = useLoaded(
    useCallback(async () => {
      const params = { path: { project } };
      const [{ name }, { members }] = await Promise.all([
        answer(api.GET("/api/v1/projects/{project}", { params })),
        answer(api.GET("/api/v1/projects/{project}/members", { params })),
      ]);
      return { name, isOwner: members.some(({ actor_id, role }) => actor_id === account.actor_id && role === "owner") };
    }, [project, account]),
  );
  if (isRefusal(error, "not_found")) {
    return <NotFound title="This project is not here">It was deleted, or you are not one of its members.</NotFound>;
  }
  const onChange = () => {
    setChanges((earlier) => earlier + 1);
    reload();
  };

  return (
    <Shell
      title={value ? `Team of ${value.name}` : "Team"}
      account={account}
      error={error}
      buttons={<Link href={`/projects/${project}`}>Open the project</Link>}
    >
      {value && (
        <div className="columns">
          <div className="stack">
            <Section title="Members">
              <Members project={project} me={account.username} isOwner={value.isOwner} onChange={onChange} />
            </Section>
            {value.isOwner && (
              <>
                <Section title="Invitations">
                  <Invitations project={project} onChange={onChange} />
                </Section>
                <Section title="Share links">
                  <ShareLinks project={project} onChange={onChange} />
                </Section>
              </>
            )}
          </div>
          {value.isOwner && (
            <Section title="Access log">
              <AccessLog project={project} changes={changes} />
            </Section>
          )}
        </div>
      )}
    </Shell>
  );
}
