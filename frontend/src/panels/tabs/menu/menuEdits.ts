// The edits that the Menu tab makes.

import type * as wire from "../../../generated/wire";
import type { Id } from "../../../model/document/records";
import type { Point } from "../../../model/geometry/matrix";
import { picture } from "../../../model/scene/pictures";
import { newId } from "../../../sync/ids";
import type { Editor } from "../../../tools/editor";
import { counted } from "../../../ui/numbers";
import { freeName } from "../../edits";
import { type Rectangle, resized, type Size } from "../sheet/rectangles";
import { lyingToward } from "./directions";
import { type Button, type Item, type Layout, neighboursOf, WAYS, type Way } from "./items";

type Edit = wire.Batch["commands"][number];

const FIRST_BUTTON = { x: 0.35, y: 0.25, width: 0.3, height: 0.1 };
/** In fractions of the window. */
const [BETWEEN_BUTTONS, COPY_DISTANCE] = [0.075, 0.025];

export class MenuEdits {
  constructor(
    readonly editor: Editor,
    readonly layout: Layout,
    /** Is told the ids of what is about to be made. */
    readonly select: (ids: Id[]) => void,
  ) {}

  /** Under the last one while there is room. */
  addButton(): void {
    const last = this.layout.buttons.at(-1)?.props;
    const { x, y, width, height } = last ?? FIRST_BUTTON;
    const below = tidy(y + height + BETWEEN_BUTTONS);
    const moved =
      below + height <= 1
        ? { y: below }
        : {
            x: x + 2 * width + COPY_DISTANCE <= 1 ? tidy(x + width + COPY_DISTANCE) : COPY_DISTANCE,
            y: FIRST_BUTTON.y,
          };
    const name = this.#freeName("Button", "button");
    this.#create(`Add ${name}`, [
      { kind: "button", name, props: { x, y, width, height, ...(last && moved), label: name } },
    ]);
  }

  addImage(): void {
    const name = this.#freeName("Image", "menu_image");
    this.#create(`Add ${name}`, [{ kind: "menu_image", name, props: { x: 0.05, y: 0.05 } }]);
  }

  /** The copies have no neighbours, and nothing that has been deleted. */
  duplicate(items: readonly Item[]): void {
    const { document } = this.editor;
    const copies = items.map(({ id, kind, name, props: { x, y } }) => {
      const kept = Object.entries(document.require(id).props).filter(
        ([key, value]) =>
          !/^(name|source|neighbours_.*)$/.test(key) && (!/(texture|frame)$/.test(key) || document.get(value as Id)),
      );
      const props = { ...Object.fromEntries(kept), x: tidy(x + COPY_DISTANCE), y: tidy(y + COPY_DISTANCE) };
      return { kind, name: `${name.slice(0, 200)} copy`, props };
    });
    this.#create(`Duplicate ${spoken(items)}`, copies);
  }

  /** An image that is only moved keeps following its picture's size. */
  place(verb: "Move" | "Resize", items: readonly Item[]): void {
    const edits = items.map((item) => {
      const { x, y, width, height } = this.#inFractions(item);
      return set(item.id, verb === "Move" ? { x, y } : { x, y, width, height });
    });
    this.#run(`${verb} ${spoken(items)}`, edits);
  }

  restack(items: readonly Item[], where: "front" | "back"): void {
    const edits = items.map(({ id, kind }): Edit => {
      const staying = this.layout.items.find((other) => other.kind === kind && !items.includes(other));
      return { type: "move_menu_item", item: id, before: (where === "back" && staying?.id) || null };
    });
    this.#run(`${where === "front" ? "Bring" : "Send"} ${spoken(items)} to the ${where}`, edits);
  }

  /** A texture or a frame. A button takes the size of the picture that it rests with. */
  choosePicture(items: readonly Item[], prefix: "" | "up_" | "down_", chosen: Id | null): void {
    const { document } = this.editor;
    const isFrame = document.get(chosen)?.type === "frame";
    const source = { texture: isFrame ? null : chosen, frame: isFrame ? chosen : null };
    const [shown, { zoom }] = [prefix === "up_" && picture(document, source), this.layout.props];
    const box = shown && this.#inFractions({ ...shown, width: shown.width * zoom, height: shown.height * zoom });
    const size = box && box.width <= 1 && box.height <= 1 ? { width: box.width, height: box.height } : {};
    const props = { [`${prefix}texture`]: source.texture, [`${prefix}frame`]: source.frame, ...size };
    this.#run(
      `Set the picture of ${spoken(items)}`,
      items.map(({ id }) => set(id, props)),
    );
  }

  setNeighbours(button: Button, way: Way, others: readonly Button[]): void {
    const ids = [...new Set(others.map(({ id }) => id))];
    this.#run(`Set the neighbours of ${button.name}`, [set(button.id, { [`neighbours_${way}`]: ids })]);
  }

  /** As the first to be tried. */
  link(button: Button, way: Way, other: Button): void {
    this.setNeighbours(button, way, [other, ...neighboursOf(button, way, this.layout.buttons)]);
  }

  linkByPosition(): void {
    const { buttons } = this.layout;
    const lists = (button: Button) =>
      WAYS.map((way) => [`neighbours_${way}`, lyingToward(button, way, buttons).map(({ id }) => id)]);
    this.#run(
      "Link buttons by position",
      buttons.map((button) => set(button.id, Object.fromEntries(lists(button)))),
    );
  }

  #create(label: string, made: readonly { kind: Item["kind"]; name: string; props: Record<string, unknown> }[]): void {
    const edits = made.map(
      ({ kind, name, props }) =>
        ({ type: `create_${kind}`, menu: this.layout.id, name, props, new_id: newId() }) as const,
    );
    if (this.editor.canEdit) this.select(edits.map(({ new_id }) => new_id));
    this.#run(label, edits);
  }

  #run(label: string, commands: readonly Edit[]): void {
    if (commands.length > 0)
      void this.editor.run({ type: "batch", label: label.slice(0, 200), commands: [...commands] });
  }

  #freeName(stem: string, kind: Item["kind"]): string {
    return freeName(stem, this.editor.document.children(this.layout.id, kind));
  }

  #inFractions({ x, y, width, height }: Rectangle): Rectangle {
    const { width: across, height: down } = this.layout.window;
    return { x: tidy(x / across), y: tidy(y / down), width: tidy(width / across), height: tidy(height / down) };
  }
}

/** To whole pixels. Unlike a frame, it may leave the window. */
export function shifted<Moved extends Rectangle>(item: Moved, [dx, dy]: Point): Moved {
  return { ...item, x: Math.round(item.x + dx), y: Math.round(item.y + dy) };
}

export function stretched(item: Item, handle: Point, by: Point, window: Size): Item {
  const room = { width: 3 * window.width, height: 3 * window.height };
  const box = resized(shifted(item, [window.width, window.height]), handle, by, room);
  return shifted({ ...item, ...box }, [-window.width, -window.height]);
}

function set(id: Id, props: Record<string, unknown>): Edit {
  return { type: "set", ids: [id], props };
}

function spoken(items: readonly Item[]): string {
  return items.length === 1 ? (items[0] as Item).name : counted(items.length, "item");
}

function tidy(fraction: number): number {
  return Number(fraction.toFixed(6));
}
