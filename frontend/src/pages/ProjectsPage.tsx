// The list of my projects, each with its menu.

import { Clapperboard, Ellipsis, Plus, Trees } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import type * as wire from "../generated/wire";
import { ArchiveDialog } from "../panels/audit/ArchiveDialog";
import { ForkDialog } from "../panels/audit/ForkDialog";
import { OpenArchiveButton } from "../panels/audit/OpenArchiveButton";
import { api } from "../panels/server";
import { LeaveDialog } from "../panels/team/LeaveDialog";
import { answer } from "../sync/api";
import { newId } from "../sync/ids";
import { ConfirmDialog, NameDialog } from "../ui/Dialog";
import { Link, navigate } from "../ui/Link";
import { ButtonMenu, type MenuEntry } from "../ui/Menu";
import { matcher } from "../ui/matching";
import { useAttempt, useLoaded } from "../ui/requests";
import { SearchField } from "../ui/SearchField";
import { briefTime, fullTime } from "../ui/times";
import { Shell } from "./Shell";

const PROJECT = "/api/v1/projects/{project}";
const REFRESH_MILLISECONDS = 2000;

const loadProjects = () => answer(api.GET("/api/v1/projects"));

async function createProject(name: string): Promise<void> {
  const { id: project } = await answer(api.POST("/api/v1/projects", { body: { name } }));
  const body = { id: newId(), type: "create_asset", kind: "scene", name: "Scene 1" } as const;
  // Should this fail, the editor offers to make a scene. Trying the whole thing again would make a second project.
  await api.POST(`${PROJECT}/commands`, { params: { path: { project } }, body }).catch(() => null);
  navigate(`/projects/${project}`);
}

async function openSample(): Promise<void> {
  navigate(`/projects/${(await answer(api.POST("/api/v1/sample-projects"))).id}`);
}

export function ProjectsPage({ account }: { account: wire.Account }) {
  const { value, error, reload } = useLoaded(loadProjects);
  const attempt = useAttempt();
  const [dialog, setDialog] = useState<ReactElement | null>(null);
  const onClose = () => setDialog(null);
  const [search, setSearch] = useState("");
  const list = useRef<HTMLUListElement>(null);
  const matches = matcher(search);
  const found = value?.projects.filter(({ name }) => matches(name));

  useEffect(() => {
    const behind = error || value?.projects.some(({ seq, thumbnail_seq }) => thumbnail_seq < seq);
    const timer = behind ? setTimeout(reload, REFRESH_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [value, error, reload]);

  const menuOf = ({ id, name, role }: wire.ProjectSummary): MenuEntry[] => {
    const params = { path: { project: id } };
    const rename = (given: string) => answer(api.PATCH(PROJECT, { params, body: { name: given } })).then(reload);
    const remove = () => answer(api.DELETE(PROJECT, { params })).then(reload);
    const renaming = (
      <NameDialog title="Rename project" verb="Rename" initial={name} onName={rename} onClose={onClose} />
    );
    const deleting = (
      <ConfirmDialog title={`Move ${name} to the bin?`} verb="Move to bin" onConfirm={remove} onClose={onClose}>
        <p>It closes for all its members. For 30 days, an owner can bring it back from the bin.</p>
      </ConfirmDialog>
    );
    const leaving = <LeaveDialog project={id} me={account.username} onLeft={reload} onClose={onClose} />;
    return [
      { label: "Rename…", disabled: role !== "owner", run: () => setDialog(renaming) },
      { label: "Team and sharing", run: () => navigate(`/projects/${id}/team`) },
      { label: "Benchmarks", run: () => navigate(`/projects/${id}/benchmarks`) },
      {
        label: "Duplicate…",
        run: () => setDialog(<ForkDialog project={id} name={name} onMade={reload} onClose={onClose} />),
      },
      { label: "Download archive", run: () => setDialog(<ArchiveDialog project={id} name={name} onClose={onClose} />) },
      "separator",
      { label: "Leave…", run: () => setDialog(leaving) },
      { label: "Move to bin…", disabled: role !== "owner", run: () => setDialog(deleting) },
    ];
  };
  const creating = (
    <NameDialog title="New project" verb="Create" initial="Untitled" onName={createProject} onClose={onClose} />
  );
  const buttons = (
    <>
      <OpenArchiveButton onMade={reload} />
      <button type="button" disabled={attempt.busy} onClick={() => attempt.run(openSample)}>
        <Trees /> Open a sample
      </button>
      <button type="button" className="primary" onClick={() => setDialog(creating)}>
        <Plus /> New project
      </button>
    </>
  );

  return (
    <Shell title="Projects" account={account} error={attempt.error ?? error} buttons={buttons}>
      {value?.projects.length === 0 && (
        <p className="nothing muted">
          No projects yet. Open a sample to look around, start a new one, or ask a teammate for an invitation link.
        </p>
      )}
      {value && value.projects.length > 0 && (
        <SearchField
          label="Search projects"
          text={search}
          onChange={setSearch}
          onLeave={() => list.current?.querySelector("a")?.focus()}
        />
      )}
      {value?.projects.length !== 0 && found?.length === 0 && (
        <p className="nothing muted" role="status">
          No project has that in its name. Deleted ones are in the <Link href="/bin">bin</Link>.
        </p>
      )}
      <ul ref={list} className="projects" aria-label="Projects">
        {found?.map((project) => (
          <ProjectCard key={project.id} project={project} menu={() => menuOf(project)} />
        ))}
      </ul>
      {dialog}
    </Shell>
  );
}

function ProjectCard({ project, menu }: { project: wire.ProjectSummary; menu(): MenuEntry[] }) {
  const { id, name, role, thumbnail, edited_at } = project;
  return (
    <li className="project">
      <Link href={`/projects/${id}`}>
        <span className="picture">{thumbnail ? <img src={thumbnail} alt="" loading="lazy" /> : <Clapperboard />}</span>
        <strong className="clip">{name}</strong>
        <span className="muted clip" title={fullTime(edited_at)}>
          Edited {briefTime(edited_at)}
          {role !== "owner" && ` · ${role}`}
        </span>
      </Link>
      <ButtonMenu entries={menu}>
        <button type="button" className="icon" aria-label={`Menu of ${name}`}>
          <Ellipsis />
        </button>
      </ButtonMenu>
    </li>
  );
}
