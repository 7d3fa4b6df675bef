// Setting the timeline's filter, and the chips that show it.

import { ListFilter, X } from "lucide-react";
import { useCallback } from "react";
import { recordName } from "../../../model/document/records";
import { answer } from "../../../sync/api";
import { Picker } from "../../../ui/Picker";
import { Problem } from "../../../ui/Problem";
import { useLoaded } from "../../../ui/requests";
import { dayAndTime } from "../../../ui/times";
import { useWatched } from "../../../ui/useWatched";
import { api } from "../../server";
import { BarPopover } from "../../view/BarPopover";
import { useEditing, useWorkbench } from "../../workbench";
import { EDIT_KINDS, type EditKind, type Filter, isUsable, type Named, NO_FILTER } from "./filter";
import { subjects } from "./subject";

export function FilterButton() {
  return (
    <BarPopover label="Filter events" icon={<ListFilter />}>
      <FilterForm />
    </BarPopover>
  );
}

function FilterForm() {
  const { history, editor, project } = useEditing();
  const filter = useWatched(history.filter);
  const set = (part: Partial<Filter>) => history.filter.set({ ...filter, ...part });
  const { value: contributors, error } = useLoaded(
    useCallback(
      () => answer(api.GET("/api/v1/projects/{project}/contributors", { params: { path: { project } } })),
      [project],
    ),
  );
  const people = contributors?.people.map(({ actor_id, actor }) => ({ ids: [actor_id], name: actor }));
  const owners = (["scene", "container", "behavior"] as const).flatMap((kind) => editor.document.assets(kind));
  const scenes = owners.map((owner) => ({ ids: [owner.id], name: recordName(owner) }));
  const pick = (label: string, part: "person" | "scene" | "subject", any: string, named?: () => readonly Named[]) => (
    <>
      <span className="muted">{label}</span>
      <Picker
        label={label}
        shown={filter[part]?.name ?? any}
        disabled={!named}
        choices={() => [
          { id: null, label: any },
          ...(named?.() ?? []).map(({ ids, name, note }) => ({ id: ids.join(), label: name, note })),
        ]}
        onPick={(id) => set({ [part]: named?.().find(({ ids }) => ids.join() === id) ?? null })}
      />
    </>
  );
  const time = (label: string, part: "since" | "until") => (
    <>
      <span className="muted">{label}</span>
      <input
        type="datetime-local"
        aria-label={label}
        value={filter[part]}
        min="1900-01-01T00:00"
        max="9000-01-01T00:00"
        onChange={(event) => set({ [part]: event.target.value })}
      />
    </>
  );
  return (
    <>
      <div className="history-form">
        {pick("Person", "person", "Anybody", people && (() => people))}
        {pick("Scene", "scene", "Anywhere", () => scenes)}
        {pick("Object", "subject", "Anything", () => subjects(editor))}
        <span className="muted">Kind of edit</span>
        <select
          aria-label="Kind of edit"
          value={filter.kind ?? ""}
          onChange={(event) => set({ kind: (event.target.value || null) as EditKind | null })}
        >
          <option value="">Any</option>
          {Object.entries(EDIT_KINDS).map(([kind, label]) => (
            <option key={kind} value={kind}>
              {label}
            </option>
          ))}
        </select>
        {time("Since", "since")}
        {time("Until", "until")}
      </div>
      <Problem error={error} />
    </>
  );
}

export function FilterChips() {
  const { history } = useWorkbench();
  const filter = useWatched(history.filter);
  const { person, scene, subject, kind, since, until } = filter;
  const texts: Record<keyof Filter, string | null> = {
    person: person && `By ${person.name}`,
    scene: scene && `In ${scene.name}`,
    subject: subject?.name ?? null,
    kind: kind && EDIT_KINDS[kind],
    since: isUsable(since) ? `Since ${dayAndTime(since)}` : null,
    until: isUsable(until) ? `Until ${dayAndTime(until)}` : null,
  };
  const parts = (Object.keys(texts) as (keyof Filter)[]).filter((part) => texts[part]);
  if (parts.length === 0) return null;
  return (
    <div className="filter-chips">
      {parts.map((part) => (
        <button
          key={part}
          type="button"
          aria-label={`Remove the filter: ${texts[part]}`}
          title="Remove this filter"
          onClick={() => history.filter.set({ ...filter, [part]: NO_FILTER[part] })}
        >
          <span className="clip">{texts[part]}</span>
          <X />
        </button>
      ))}
    </div>
  );
}
