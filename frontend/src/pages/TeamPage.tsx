// One project's members, invitations, share links, storage and access log.

import { useCallback, useState } from "react";
import type * as wire from "../generated/wire";
import { Invitations } from "../panels/team/Invitations";
import { Members } from "../panels/team/Members";
import { ShareLinks } from "../panels/team/ShareLinks";
import { Storage } from "../panels/team/Storage";
import { isRefusal } from "../sync/api";
import { Link } from "../ui/Link";
import { useLoaded } from "../ui/requests";
import { AccessLog } from "./AccessLog";
import { loadMembership } from "./membership";
import { ProjectGone } from "./messages";
import { Section, Shell } from "./Shell";

export default function TeamPage({ project, account }: { project: string; account: wire.Account }) {
  const [changes, setChanges] = useState(0);
  const { value, error, reload } = useLoaded(useCallback(() => loadMembership(project, account), [project, account]));
  if (isRefusal(error, "not_found")) return <ProjectGone />;
  const isOwner = value?.role === "owner";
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
              <Members project={project} me={account.username} isOwner={isOwner} onChange={onChange} />
            </Section>
            {isOwner && (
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
          <div className="stack">
            <Section title="Storage">
              <Storage project={project} />
            </Section>
            {isOwner && (
              <Section title="Access log">
                <AccessLog project={project} changes={changes} />
              </Section>
            )}
          </div>
        </div>
      )}
    </Shell>
  );
}
