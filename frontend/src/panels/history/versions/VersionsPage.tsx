// The named versions, each with its picture.

import "./versions.css";
import { Ellipsis, GitCompareArrows, Plus } from "lucide-react";
import type * as wire from "../../../generated/wire";
import { ButtonMenu, type MenuEntry, PointerMenu } from "../../../ui/Menu";
import { Problem } from "../../../ui/Problem";
import { useWatched } from "../../../ui/useWatched";
import { ActionButton } from "../../ActionButton";
import { Hint } from "../../Hint";
import { useWorkbench } from "../../workbench";
import { momentMenu } from "../momentMenu";
import { When } from "../When";
import { DeleteVersionDialog, RenameVersionDialog } from "./VersionDialogs";

export function VersionsPage() {
  const { history } = useWorkbench();
  const { versions, error } = useWatched(history.versions.listed);
  return (
    <>
      <div className="bar">
        <ActionButton action="nameVersion">
          <Plus /> Name a version
        </ActionButton>
      </div>
      <Problem error={error} />
      {versions?.length === 0 ? (
        <Hint title="No versions yet">Name a moment, such as a playtest, to compare with it or go back to it.</Hint>
      ) : (
        <ul className="list" aria-label="Versions">
          {versions?.map((version) => (
            <VersionRow key={version.id} version={version} />
          ))}
        </ul>
      )}
    </>
  );
}

function VersionRow({ version }: { version: wire.VersionInfo }) {
  const bench = useWorkbench();
  const { live, history, editor, dialog } = bench;
  const { name, seq, actor, thumbnail } = version;
  const isShown = useWatched(live.past.wanted) === seq;
  const menu = (): MenuEntry[] => [
    ...momentMenu(bench, seq, version),
    "separator",
    { label: "Rename…", disabled: !editor.mayEdit, run: () => dialog.set(<RenameVersionDialog version={version} />) },
    { label: "Delete…", disabled: !editor.mayEdit, run: () => dialog.set(<DeleteVersionDialog version={version} />) },
  ];
  return (
    <PointerMenu entries={menu}>
      <li className="version" aria-current={isShown}>
        <button type="button" className="quiet grow" title={`View ${name}`} onClick={() => live.past.go(seq)}>
          <img src={thumbnail} alt="" loading="lazy" />
          <span className="grow">
            <strong className="clip">{name}</strong>
            <span className="clip muted detail">
              #{seq} · {actor}
            </span>
            <span className="clip muted detail">
              <When time={version.created_at} />
            </span>
          </span>
        </button>
        <button
          type="button"
          className="icon"
          aria-label="Compare with now"
          title="Compare with now"
          onClick={() => history.compare(seq, null)}
        >
          <GitCompareArrows />
        </button>
        <ButtonMenu entries={menu}>
          <button type="button" className="icon" aria-label="Actions">
            <Ellipsis />
          </button>
        </ButtonMenu>
      </li>
    </PointerMenu>
  );
}
