// The command palette: any action, or any asset to open, by part of its name.

import "./help.css";
import { Check } from "lucide-react";
import { Dialog } from "radix-ui";
import { useRef, useState } from "react";
import { kindOf } from "../../model/document/kinds";
import { recordName } from "../../model/document/records";
import { type Listed, SearchList } from "../../ui/SearchList";
import { useFocusReturn } from "../../ui/useFocusReturn";
import { openAsset } from "../actions/tabActions";
import { KindIcon } from "../KindIcon";
import { useWorkbench, type Workbench } from "../workbench";
import { catalog, type Offer } from "./catalog";

type Choice = Listed & { run(): void };

export function Palette() {
  const bench = useWorkbench();
  // The list holds still while teammates edit.
  const [choices] = useState(() => choicesOf(bench));
  const chosen = useRef<Choice | null>(null);
  const pick = (choice: Choice) => {
    chosen.current = choice;
    bench.closeDialog();
  };
  const returnFocus = useFocusReturn();
  // An open dialog keeps the focus to itself, and an action may want it for a field.
  const closed = (event: Event) => {
    returnFocus(event);
    chosen.current?.run();
  };
  return (
    <Dialog.Root open onOpenChange={bench.closeDialog}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim" />
        <Dialog.Content className="dialog palette" aria-describedby={undefined} onCloseAutoFocus={closed}>
          <Dialog.Title hidden>Command palette</Dialog.Title>
          <SearchList
            label="Commands"
            placeholder="Search commands and assets"
            rowHeight={30}
            choices={choices}
            onPick={pick}
          />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function choicesOf(bench: Workbench): Choice[] {
  // What applies to the selection is asked for more often than what applies to the project.
  const ofProject = ({ path }: Offer) => Number(path[0] === "Project");
  const offers = catalog(bench).sort((one, other) => ofProject(one) - ofProject(other));
  const commands = offers.map((offer) => ({
    ...offer,
    note: offer.path.at(-1),
    icon: offer.checked ? <Check /> : <span className="lucide" />,
  }));
  const assets = bench.editor.document.assets().map((asset) => ({
    label: recordName(asset),
    note: `Open ${kindOf(asset).label.toLowerCase()}`,
    icon: <KindIcon kind={asset.kind} />,
    run: () => openAsset(bench, asset.id),
  }));
  return [...commands, ...assets];
}
