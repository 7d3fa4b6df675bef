// A sprite's animation in one form, whether it is of frames or of tiles.

import type { DefinitionProps } from "../../../generated/kinds";
import type { Document } from "../../../model/document/document";
import type { Props } from "../../../model/document/props";
import { type Id, recordName } from "../../../model/document/records";
import { type Picture, picture, shownFrame } from "../../../model/scene/pictures";
import { tileLayout } from "../tileset/tileLayout";

type Sprite = DefinitionProps["sprite"];

/** A frame's id, or a tile's number. */
export type Step = Id | number;

export interface Animation {
  /** The texture or the tileset that its pictures come from. */
  readonly source: Id | null;
  /** A sprite that shows one frame or tile has that as its only step, and one of a whole texture has none. */
  readonly steps: readonly Step[];
  choices(): Step[];
  describe(step: Step): { readonly label: string; readonly picture: Picture | null };
  /** The values that give the sprite other steps. */
  propsFor(steps: readonly Step[]): Props;
}

export function animationOf(document: Document, sprite: Sprite): Animation {
  const frame = shownFrame(sprite);
  const { tileset } = sprite;
  if (frame === null && tileset) {
    return {
      source: tileset,
      steps: sprite.tiles.length > 0 ? sprite.tiles : [sprite.tile],
      choices: () => tileLayout(document, tileset).tiles.map(({ number }) => number),
      describe: (tile) => ({
        label: `Tile ${tile}`,
        picture: picture(document, { ...sprite, tiles: [tile as number] }),
      }),
      propsFor: (steps) => ({ tile: steps[0] ?? sprite.tile, tiles: steps.length > 1 ? steps : [] }),
    };
  }
  const source = document.get(frame)?.place.owner ?? sprite.texture;
  return {
    source,
    steps: sprite.frames.length > 0 ? sprite.frames : frame ? [frame] : [],
    choices: () => (source ? document.entries(source, "frame").map(({ id }) => id) : []),
    describe: (step) => {
      const record = document.get(step as Id);
      const shown = picture(document, { ...sprite, frames: [step as Id] });
      return { label: record ? recordName(record) : "Missing", picture: shown };
    },
    propsFor: (given) => {
      // The server takes no new value that leads to a deleted frame.
      const steps = given.filter((step) => document.get(step as Id));
      const props = { frame: steps[0] ?? null, frames: steps.length > 1 ? steps : [] };
      const [was, next] = [sprite, { ...sprite, ...props } as Sprite].map((one) => picture(document, one));
      // A sprite that has the size of its picture keeps to that. Otherwise one frame would fill a whole sheet's box.
      const follows = next && was?.width === sprite.width && was.height === sprite.height;
      return follows ? { ...props, width: next.width, height: next.height } : props;
    },
  };
}
