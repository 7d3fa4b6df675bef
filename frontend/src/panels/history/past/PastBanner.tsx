// The banner over the editor while it shows the past: which moment that is, and the ways on from it.

import { ChevronDown, History, LoaderCircle } from "lucide-react";
import { CopyField } from "../../../ui/CopyField";
import { Dialog } from "../../../ui/Dialog";
import { ButtonMenu, type MenuEntry } from "../../../ui/Menu";
import { weekdayAndTime } from "../../../ui/times";
import { useWatched } from "../../../ui/useWatched";
import { ActionButton } from "../../ActionButton";
import { useWorkbench } from "../../workbench";
import { useEntry } from "../entries";
import { keepingMenu } from "../momentMenu";
import { addressOf } from "./address";

export function PastBanner() {
  const bench = useWorkbench();
  const { live, history, editor, dialog, closeDialog } = bench;
  const wanted = useWatched(live.past.wanted);
  const shown = useWatched(live.past.shown);
  const version = useWatched(history.versions.listed).versions?.find(({ seq }) => seq === shown);
  const entry = useEntry(shown);
  if (wanted === null) return null;
  const seq = shown ?? wanted;
  const share = () =>
    dialog.set(
      <Dialog title="Link to this moment" onClose={closeDialog}>
        <p className="muted">Any member of the project can open it.</p>
        <CopyField label="Link" text={new URL(addressOf(editor.owner.value, seq), location.href).href} />
      </Dialog>,
    );
  const menu = (): MenuEntry[] => [
    { label: "Compare with now", run: () => history.compare(seq, null) },
    { label: "Copy link…", run: share },
    "separator",
    ...keepingMenu(bench, seq, version),
  ];
  const when = entry ? weekdayAndTime(entry.time) : shown === 0 ? "The start" : `Event #${seq}`;
  const what = entry ? `#${seq} by ${entry.actor}: ${entry.label}` : shown === 0 ? "before any edit" : "loading…";
  return (
    <div className="in-past">
      <section className="past-banner" aria-label="The past">
        {wanted === shown ? <History /> : <LoaderCircle className="spin" />}
        <div className="grow" role="status">
          <strong className="clip">{version ? `${version.name} · ${when}` : when}</strong>
          <span className="clip" title={what}>
            Read-only · {what}
          </span>
        </div>
        <ActionButton action="backToNow" look="primary">
          Back to now
        </ActionButton>
        <ButtonMenu entries={menu}>
          <button type="button" title="Restore, name, fork or share this moment">
            This moment <ChevronDown />
          </button>
        </ButtonMenu>
      </section>
    </div>
  );
}
