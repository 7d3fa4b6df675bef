// The window in which a menu's buttons and images are selected, moved, resized and linked.

import { useState } from "react";
import type { Id } from "../../../model/document/records";
import type { Point } from "../../../model/geometry/matrix";
import { minus } from "../../../model/geometry/points";
import type { View } from "../../../viewport/view";
import { toggled } from "../sheet/choosing";
import { Checker } from "../sheet/drawings";
import type { Gesture, Press } from "../sheet/gestures";
import { HANDLES, holds, overlap, type Rectangle, rectangleOf, spanned } from "../sheet/rectangles";
import { Sheet } from "../sheet/Sheet";
import type { Button, Item, Way } from "./items";
import { MenuMarks, type Pulled, wayOfGrip } from "./MenuMarks";
import { MenuPicture } from "./MenuPicture";
import { type MenuEdits, shifted, stretched } from "./menuEdits";

interface Props {
  view: View;
  edits: MenuEdits;
  chosen: readonly Item[];
  onDoubleClick(): void;
}

export function MenuStage({ view, edits, chosen, onDoubleClick }: Props) {
  const { editor, layout, select } = edits;
  const [drafts, setDrafts] = useState<readonly Item[]>([]);
  const [marquee, setMarquee] = useState<Rectangle | null>(null);
  const [pulled, setPulled] = useState<Pulled | null>(null);
  const ids = chosen.map(({ id }) => id);
  const under = <Some extends Item>(items: readonly Some[], at: Point) => items.findLast((item) => holds(item, at));

  const placing = (verb: "Move" | "Resize", result: (to: Point) => Item[]): Gesture =>
    editor.canEdit
      ? { move: (to) => setDrafts(result(to)), drop: (to) => edits.place(verb, result(to)), end: () => setDrafts([]) }
      : {};
  const pulling = (button: Button, way: Way): Gesture => ({
    move: (to) => setPulled({ way, to }),
    drop: (to) => {
      const other = under(layout.buttons, to);
      if (other && other !== button) edits.link(button, way, other);
    },
    end: () => setPulled(null),
  });
  // A backdrop lies under every box, and is not meant.
  const boxing = (at: Point, kept: readonly Id[]): Gesture => ({
    move: (to) => {
      const box = spanned(at, to, layout.window);
      const caught = layout.items.filter((item) => overlap(item, box) && !holds(item, at));
      setMarquee(box);
      select([...new Set([...kept, ...caught.map(({ id }) => id)])]);
    },
    end: () => setMarquee(null),
  });
  const onPress = ({ at, adds, grip }: Press): Gesture => {
    const [[only], handle, way] = [chosen, HANDLES[grip ?? -1], wayOfGrip(grip)];
    if (only && handle) return placing("Resize", (to) => [stretched(only, handle, minus(to, at), layout.window)]);
    if (only?.kind === "button" && way) return pulling(only, way);
    const hit = under(layout.items, at);
    if (adds) return { ...boxing(at, ids), click: () => hit && select(toggled(ids, hit.id)) };
    const carried = !hit ? [] : chosen.includes(hit) ? chosen : [hit];
    select(carried.map(({ id }) => id));
    if (!hit) return boxing(at, []);
    const moving = placing("Move", (to) => carried.map((item) => shifted(item, minus(to, at))));
    return { ...moving, click: () => select([hit.id]) };
  };

  const items = layout.items.map((item) => drafts.find(({ id }) => id === item.id) ?? item);
  return (
    <Sheet label="Menu" view={view} onPress={onPress} onDoubleClick={onDoubleClick}>
      {({ pixel }) => (
        <>
          <Checker box={{ x: 0, y: 0, ...layout.window }} pixel={pixel} />
          <MenuPicture layout={layout} items={items} />
          <rect className="window" {...layout.window} />
          <MenuMarks items={items} selection={ids} linked={!layout.props.touch_only} pulled={pulled} pixel={pixel} />
          {marquee && <rect className="chosen" {...rectangleOf(marquee)} />}
        </>
      )}
    </Sheet>
  );
}
