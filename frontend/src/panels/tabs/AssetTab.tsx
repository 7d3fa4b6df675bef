// What the tabs of assets share: the header bar, a view that zooms, and their own keys.

import { ChevronDown, Maximize } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { type Id, recordName } from "../../model/document/records";
import { ButtonMenu } from "../../ui/Menu";
import { isShortcut, takesKeys } from "../../ui/shortcuts";
import { useWatched } from "../../ui/useWatched";
import { View } from "../../viewport/view";
import { stepped, zoomLabel } from "../../viewport/zoom";
import { KindIcon } from "../KindIcon";
import { zoomMenu } from "../menus";
import { useWorkbench } from "../workbench";
import type { Rectangle } from "./sheet/rectangles";

const SNUG_SHARE = 0.94;

/** By shortcut. They come before the editor's own while the focus is in the tab. */
export type Keys = Record<string, () => void>;

interface Props {
  asset: Id;
  /** What Fit shows. Null while there is nothing to show. */
  extent: Rectangle | null;
  /** Fit may shrink it by any fraction, where a step would leave it tiny. */
  snug?: boolean;
  /** What it shows just now cannot be zoomed. */
  unzoomed?: boolean;
  note?: string;
  buttons?: ReactNode;
  keys?: Keys;
  /** In place of showing `extent`. */
  onFit?(view: View): void;
  children(view: View): ReactNode;
}

export function AssetTab({ asset, extent, snug, unzoomed, note, buttons, keys = {}, onFit, children }: Props) {
  const bench = useWorkbench();
  const { tabs } = bench;
  const [view] = useState(() => new View());
  const { zoom } = useWatched(view.viewpoint);
  const seen = useWatched(tabs.active) === asset;

  const fit = () => {
    if (onFit) return onFit(view);
    const { x, y, width, height } = extent ?? { x: 0, y: 0, width: 0, height: 0 };
    const box = { left: x, top: y, right: x + width, bottom: y + height };
    if (!snug) return view.frame(box);
    view.aim((screen) => {
      const exact = SNUG_SHARE * Math.min(screen.width / width, screen.height / height);
      return { x: x + width / 2, y: y + height / 2, zoom: exact < 1 ? exact : stepped(exact, 0) };
    });
  };
  const fitLatest = useEffectEvent(fit);
  const hasExtent = extent !== null;
  useEffect(() => void (hasExtent && fitLatest()), [hasExtent]);
  useEffect(() => {
    if (!seen) return;
    tabs.zoomable = { view, fit: () => fitLatest() };
    return () => void Object.assign(tabs, { zoomable: null });
  }, [seen, tabs, view]);
  // Select all would take the objects of a scene that is out of sight.
  const ownKeys = { "Mod+A": () => undefined, ...keys };
  // The focus falls to the body when a button goes away or a field is entered. The keys are still meant for this tab.
  const strayKey = useEffectEvent(
    (event: globalThis.KeyboardEvent) => event.target === document.body && runKey(ownKeys, event),
  );
  useEffect(() => {
    if (!seen) return;
    const listening = new AbortController();
    addEventListener("keydown", (event) => strayKey(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [seen]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it takes the keys of the controls inside it
    <div className="panel asset-tab" onKeyDown={(event) => runKey(ownKeys, event)}>
      <header className="bar">
        <AssetTitle asset={asset} note={note} />
        {buttons}
        <ButtonMenu entries={() => zoomMenu(bench)}>
          <button type="button" className="quiet" title="Zoom" disabled={unzoomed}>
            {unzoomed ? "Zoom" : zoomLabel(zoom)}
            <ChevronDown />
          </button>
        </ButtonMenu>
        <button type="button" className="quiet" title="Fit (F)" disabled={unzoomed} onClick={fit}>
          <Maximize /> Fit
        </button>
      </header>
      <div className="asset-body">{children(view)}</div>
    </div>
  );
}

export function AssetTitle({ asset, note }: Pick<Props, "asset" | "note">) {
  const record = useWorkbench().editor.document.require(asset);
  return (
    <div className="line grow">
      <KindIcon kind={record.kind} />
      <span className="clip">{recordName(record)}</span>
      <span className="muted clip facts">{note}</span>
    </div>
  );
}

export function runKey(keys: Keys, event: KeyboardEvent | globalThis.KeyboardEvent): void {
  if (event.defaultPrevented || takesKeys(event.target) || event.target instanceof HTMLSelectElement) return;
  const shortcut = Object.keys(keys).find((one) => isShortcut(one, event));
  if (!shortcut) return;
  event.preventDefault();
  keys[shortcut]?.();
}

/** Each arrow key with its direction, and with Shift, `far` times that. */
export function arrowKeys(run: (dx: number, dy: number) => void, far = 10): Keys {
  const arrows = Object.entries({ Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] } as const);
  return Object.fromEntries(
    arrows.flatMap(([name, [dx, dy]]) => [
      [`Arrow${name}`, () => run(dx, dy)],
      [`Shift+Arrow${name}`, () => run(dx * far, dy * far)],
    ]),
  );
}
