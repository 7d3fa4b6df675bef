// What the tabs of assets draw in SVG: pictures, the ground behind them, and handles.

import { useId } from "react";
import type { Point } from "../../../model/geometry/matrix";
import type { Picture } from "../../../model/scene/pictures";
import { usePictureUrl } from "../../assets/usePictureUrl";
import { HANDLES, type Rectangle, rectangleOf } from "./rectangles";

/** In CSS pixels. */
const [CHECK, HANDLE] = [8, 7];
const CURSORS = ["nwse", "ns", "nesw", "ew", "ew", "nesw", "ns", "nwse"];

/** Stretched over a rectangle or, with `fit`, as large as it goes in there. */
export function PictureIn({ picture, box, fit }: { picture: Picture; box: Rectangle; fit?: boolean }) {
  const url = usePictureUrl(picture);
  const { x, y, width, height } = picture;
  const scale = Math.min(box.width / width, box.height / height);
  const [across, down] = fit ? [width * scale, height * scale] : [box.width, box.height];
  return (
    <svg
      x={box.x + (box.width - across) / 2}
      y={box.y + (box.height - down) / 2}
      width={across}
      height={down}
      viewBox={`${x} ${y} ${width} ${height}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      <image href={url} />
    </svg>
  );
}

/** Tells transparent pixels from dark ones. `pixel` is the length of a CSS pixel. */
export function Checker({ box, pixel }: { box: Rectangle; pixel: number }) {
  const id = useId();
  const side = CHECK * pixel;
  return (
    <>
      <pattern id={id} width={2 * side} height={2 * side} patternUnits="userSpaceOnUse">
        <path className="light-check" d={`M0 0h${side}v${2 * side}h${side}v${-side}H0z`} />
      </pattern>
      <rect className="checks" {...rectangleOf(box)} />
      <rect fill={`url(#${id})`} {...rectangleOf(box)} />
    </>
  );
}

/** A press on one has its index in `HANDLES` as the grip. */
export function Handles({ box, pixel }: { box: Rectangle; pixel: number }) {
  return HANDLES.map(([across, down], index) => (
    <Grip
      key={`${across} ${down}`}
      at={[box.x + across * box.width, box.y + down * box.height]}
      index={index}
      pixel={pixel}
      cursor={`${CURSORS[index]}-resize`}
    />
  ));
}

export function Grip({ at, index, pixel, cursor }: { at: Point; index: number; pixel: number; cursor: string }) {
  const side = HANDLE * pixel;
  const box = { x: at[0] - side / 2, y: at[1] - side / 2, width: side, height: side };
  return <rect className="grip" data-grip={index} cursor={cursor} {...box} />;
}
