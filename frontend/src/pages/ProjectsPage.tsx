// The list of my projects, and of those that I can restore.

import { Clapperboard, Ellipsis, Plus, Trees } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import type * as wire from "../generated/wire";
import { api } from "../panels/server";
import { answer } from "../sync/api";
import { newId } from "../sync/ids";
import { ConfirmDialog, NameDialog } from "../ui/Dialog";
import { Link, navigate } from "../ui/Link";
import { ButtonMenu, type MenuEntry } from "../ui/Menu";
import { useAttempt, useLoaded } from "../ui/requests";
import { briefTime, fullTime } from "../ui/times";
import { Shell } from "./Shell";

const PROJECT = "/api/v1/projects/{project}";
const REFRESH_MILLISECONDS = 2000;

async function loadProjects() {
  const list = (deleted: boolean) => answer(api.GET("/api/v1/projects", { params: { query: { deleted } } }));
  const [mine, deleted] = await Promise.all([list(false), list(true)]);
  return { projects: mine.projects, deleted: deleted.projects };
}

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

  useEffect(() => {
    const behind = error || value?.projects.some(({ seq, thumbnail_seq }) => thumbnail_seq < seq);
    const timer = behind ? setTimeout(reload, REFRESH_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [value, error, reload]);

  const menuOf = ({ id, name }: wire.ProjectSummary): MenuEntry[] => {
    const params = { path: { project: id } };
    const rename = (given: string) => answer(api.PATCH(PROJECT, { params, body: { name: given } })).then(reload);
    const remove = () => answer(api.DELETE(PROJECT, { params })).then(reload);
    const renaming = (
      <NameDialog title="Rename project" verb="Rename" initial={name} onName={rename} onClose={onClose} />
    );
    const deleting = (
      <ConfirmDialog title={`Delete ${name}?`} verb="Delete" onConfirm={remove} onClose={onClose}>
        <p>It closes for all its members. You can restore it from this page.</p>
      </ConfirmDialog>
    );
    return [
      { label: "Rename…", run: () => setDialog(renaming) },
      { label: "Delete…", run: () => setDialog(deleting) },
    ];
  };
  const restore = (project: string) =>
    answer(api.POST(`${PROJECT}/restore`, { params: { path: { project } } })).then(reload);
  const creating = (
    <NameDialog title="New project" verb="Create" initial="Untitled" onName={createProject} onClose={onClose} />
  );
  const buttons = (
    <>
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
      <ul className="projects" aria-label="Projects">
        {value?.projects.map((project) => (
          <ProjectCard key={project.id} project={project} menu={() => menuOf(project)} />
        ))}
      </ul>
      {value && value.deleted.length > 0 && (
        <>
          <h2>Deleted</h2>
          <ul className="table" aria-label="Deleted projects">
            {value.deleted.map(({ id, name }) => (
              <li key={id} className="line">
                <span className="grow clip">{name}</span>
                <button type="button" onClick={() => attempt.run(() => restore(id))}>
                  Restore
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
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
      {role === "owner" && (
        <ButtonMenu entries={menu}>
          <button type="button" className="icon" aria-label={`Menu of ${name}`}>
            <Ellipsis />
          </button>
        </ButtonMenu>
      )}
    </li>
  );
}
