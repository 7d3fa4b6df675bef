// The address of a picture's image for the page to show, with its transparent colour taken out.

import { useEffect, useState } from "react";
import type { Picture } from "../../model/scene/pictures";
import { fileUrl } from "../../sync/api";
import { withoutColor } from "../../viewport/colorKey";
import { useWorkbench } from "../workbench";

/** Copies without a colour, by address and colour. One lasts for as long as something shows it. */
const copies = new Map<string, { url: Promise<string | null>; users: number }>();
/** A list that scrolls, or an animation, lets go of an image and asks for it again. */
const KEPT_MILLISECONDS = 10_000;

/** Undefined without a picture, and while the colour is being taken out. */
export function usePictureUrl(picture: Picture | null): string | undefined {
  const { project } = useWorkbench();
  const address = picture ? fileUrl(project, picture.file) : undefined;
  const color = picture?.color_key?.slice(1, 7);
  const key = `${address}#${color}`;
  const [made, setMade] = useState<{ key: string; url: string } | null>(null);
  useEffect(() => {
    if (!address || !color) return;
    const copy = copies.get(key) ?? { url: copyWithout(address, color).catch(() => null), users: 0 };
    copies.set(key, copy);
    copy.users += 1;
    let wanted = true;
    void copy.url.then((url) => wanted && setMade({ key, url: url ?? address }));
    return () => {
      wanted = false;
      setTimeout(() => {
        copy.users -= 1;
        if (copy.users > 0) return;
        copies.delete(key);
        void copy.url.then((url) => url && URL.revokeObjectURL(url));
      }, KEPT_MILLISECONDS);
    };
  }, [address, color, key]);
  return !color ? address : made?.key === key ? made.url : undefined;
}

async function copyWithout(address: string, color: string): Promise<string> {
  const image = await createImageBitmap(await (await fetch(address)).blob(), { colorSpaceConversion: "none" });
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.putImageData(withoutColor(image, color), 0, 0);
  return URL.createObjectURL(await canvas.convertToBlob());
}
