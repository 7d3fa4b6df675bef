// Turning the state of gamepads into events. All pads of one computer are one player's.

import type { InputEvent } from "./run";

type Pad = Pick<Gamepad, "mapping" | "axes"> & { readonly buttons: readonly { readonly pressed: boolean }[] };

/** In the order of the standard mapping. */
const BUTTONS = [
  ...["a", "b", "x", "y", "left_bumper", "right_bumper", "left_trigger", "right_trigger", "select", "start"],
  ...["left_stick", "right_stick", "up", "down", "left", "right", "home"],
];
const STICKS = ["left", "right"] as const;
/** A stick at rest trembles within this. */
const AT_REST = 0.1;

export class Gamepads {
  readonly #down = new Set<string>();
  readonly #sticks = { left: { x: 0, y: 0 }, right: { x: 0, y: 0 } };

  /** What has changed since the last call. A pad that is unplugged lets go of everything. */
  poll(all: readonly (Pad | null)[]): InputEvent[] {
    const pads = all.filter((pad): pad is Pad => pad?.mapping === "standard");
    const events: InputEvent[] = [];
    for (const [index, name] of BUTTONS.entries()) {
      const down = pads.some(({ buttons }) => buttons[index]?.pressed);
      if (down === this.#down.has(name)) continue;
      if (down) this.#down.add(name);
      else this.#down.delete(name);
      events.push({ type: "pad_button", name, down });
    }
    for (const [index, name] of STICKS.entries()) {
      const pushed = pads
        .map(({ axes }) => axes.slice(2 * index, 2 * index + 2))
        .find((at) => Math.hypot(...at) > AT_REST);
      const [x = 0, y = 0] = (pushed ?? []).map((part) => Math.round(part * 100) / 100);
      if (x === this.#sticks[name].x && y === this.#sticks[name].y) continue;
      this.#sticks[name] = { x, y };
      events.push({ type: "stick", name, x, y });
    }
    return events;
  }
}
