// The Menu tab: laying out a game menu's buttons and images, and linking the buttons.

import "./menu.css";
import { ChevronDown, ImagePlus, Play, Square, SquarePlus } from "lucide-react";
import { useRef, useState } from "react";
import type { Id } from "../../../model/document/records";
import { ButtonMenu, type MenuEntry, PointerMenu } from "../../../ui/Menu";
import { shortcutLabel } from "../../../ui/shortcuts";
import { useWatched } from "../../../ui/useWatched";
import { Hint } from "../../Hint";
import { KindIcon } from "../../KindIcon";
import { useEditing } from "../../workbench";
import { AssetTab, arrowKeys, type Keys } from "../AssetTab";
import { activeCamera, windowOf } from "../activeCamera";
import { PartList } from "../sheet/PartList";
import { ItemValues, MenuValues } from "./ItemValues";
import { type Item, layOut } from "./items";
import { MenuStage } from "./MenuStage";
import { MenuEdits, shifted } from "./menuEdits";
import { Trial } from "./Trial";

type Action = readonly [label: string, key: string, possible: boolean, run: () => void];

export function MenuTab({ asset }: { asset: Id }) {
  const bench = useEditing();
  const { editor } = bench;
  const [selection, select] = useState<readonly Id[]>([]);
  const [trying, setTrying] = useState(false);
  // A run takes a process of the server's, so it does not go on out of sight. It plays only the present.
  const canTry = useWatched(bench.tabs.active) === asset && !editor.inPast && !bench.guest;
  if (trying && !canTry) setTrying(false);
  const pane = useRef<HTMLElement>(null);
  const layout = layOut(editor.document, asset, windowOf(activeCamera(bench)));
  if (!layout) return null;
  const { items, window } = layout;
  const edits = new MenuEdits(editor, layout, select);
  const chosen = selection.flatMap((id) => items.find((item) => item.id === id) ?? []);
  const stacked = items.filter((item) => chosen.includes(item));

  const rename = () => chosen.length > 0 && pane.current?.querySelector("input")?.select();
  const remove = () => void editor.run({ type: "delete", ids: chosen.map(({ id }) => id) });
  const centre = () =>
    edits.place(
      "Move",
      chosen.map((item) => shifted(item, [(window.width - item.width) / 2 - item.x, 0])),
    );
  const some = chosen.length > 0;
  const sections: Action[][] = [
    [
      ["Add a button", "B", true, () => edits.addButton()],
      ["Add an image", "I", true, () => edits.addImage()],
      [
        "Link all by position",
        "L",
        layout.buttons.length > 1 && !layout.props.touch_only,
        () => edits.linkByPosition(),
      ],
    ],
    [
      ["Centre in the window", "M", some, centre],
      ["Bring to front", "]", some, () => edits.restack(stacked, "front")],
      ["Send to back", "[", some, () => edits.restack(stacked, "back")],
    ],
    [
      ["Duplicate", "Mod+D", some, () => edits.duplicate(stacked)],
      ["Rename", "F2", some, rename],
      ["Delete", "Delete", some, remove],
    ],
  ];
  const entries = (): MenuEntry[] => [
    { label: "Try", keys: "T", disabled: !canTry, run: start },
    ...sections.flatMap((section): MenuEntry[] => [
      "separator",
      ...section.map(([label, key, possible, run]) => ({
        label,
        keys: shortcutLabel(key),
        disabled: !possible || !editor.canEdit,
        run,
      })),
    ]),
  ];
  const keys: Keys = {
    ...Object.fromEntries(sections.flat().map(([, key, possible, run]) => [key, () => possible && run()])),
    ...arrowKeys((dx, dy) =>
      edits.place(
        "Move",
        chosen.map((item) => shifted(item, [dx, dy])),
      ),
    ),
    Backspace: () => some && remove(),
    "Mod+A": () => select(items.map(({ id }) => id)),
    Escape: () => select([]),
  };

  const [start, stop] = [() => setTrying(canTry), () => setTrying(false)];
  const frame = { asset, extent: { x: 0, y: 0, ...window }, snug: true };
  const tryButton = (
    <button
      type="button"
      className="quiet"
      title={trying ? "Stop trying (Esc)" : "Try the menu (T)"}
      aria-pressed={trying}
      disabled={!canTry}
      onClick={trying ? stop : start}
    >
      {trying ? <Square /> : <Play />} Try
    </button>
  );
  if (trying) {
    return (
      <AssetTab {...frame} unzoomed buttons={tryButton} keys={{ Escape: stop, T: stop }}>
        {() => <Trial menu={asset} window={window} onClose={stop} />}
      </AssetTab>
    );
  }
  return (
    <AssetTab {...frame} buttons={tryButton} note={`${window.width} × ${window.height}`} keys={{ ...keys, T: start }}>
      {(view) => (
        <>
          <PointerMenu entries={entries}>
            <div className="menu-stage">
              <MenuStage view={view} edits={edits} chosen={chosen} onDoubleClick={rename} />
            </div>
          </PointerMenu>
          <aside ref={pane} className="side menu-side" aria-label="Buttons and images">
            <h3 className="line">
              <ButtonMenu entries={entries}>
                <button type="button" className="quiet">
                  Arrange <ChevronDown />
                </button>
              </ButtonMenu>
              <span className="grow" />
              <button
                type="button"
                className="icon"
                aria-label="Add a button"
                title="Add a button (B)"
                disabled={!editor.canEdit}
                onClick={() => edits.addButton()}
              >
                <SquarePlus />
              </button>
              <button
                type="button"
                className="icon"
                aria-label="Add an image"
                title="Add an image (I)"
                disabled={!editor.canEdit}
                onClick={() => edits.addImage()}
              >
                <ImagePlus />
              </button>
            </h3>
            {items.length > 0 ? (
              <PartList label="Buttons and images" parts={items} chosen={chosen} select={select}>
                {(item) => <ItemRow item={item} />}
              </PartList>
            ) : (
              <div className="grow">
                <Hint title="No buttons yet">
                  {editor.canEdit && "Add some, drag them into place, and choose Arrange → Link all by position."}
                </Hint>
              </div>
            )}
            {some ? <ItemValues key={selection.join()} edits={edits} chosen={chosen} /> : <MenuValues edits={edits} />}
          </aside>
        </>
      )}
    </AssetTab>
  );
}

function ItemRow({ item }: { item: Item }) {
  const state = item.kind === "button" && (!item.props.visible ? "hidden" : item.props.disabled && "disabled");
  return (
    <>
      <KindIcon kind={item.kind} />
      <span className="grow clip">{item.name}</span>
      {state && <span className="count">{state}</span>}
    </>
  );
}
