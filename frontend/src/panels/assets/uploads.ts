// Uploading images: as a new texture and sprite each, or for a texture that there is.

import { DEFAULT_LIMITS } from "../../generated/constants";
import type { Id } from "../../model/document/records";
import { messageOf, uploadFile } from "../../sync/api";
import { newId } from "../../sync/ids";
import { chooseImages } from "../../ui/chooseFiles";
import { counted } from "../../ui/numbers";
import { api } from "../server";
import type { Workbench } from "../workbench";

const AT_ONCE = 3;

/** A file that fails is told about, and the others go on. Gives the new sprites. */
export async function uploadImages(bench: Workbench, files: readonly File[]): Promise<Id[]> {
  const { editor, uploading } = bench;
  const waiting = [...files];
  const added: Promise<Id | null>[] = [];
  const failures: string[] = [];
  uploading.set(uploading.value + files.length);
  const work = async () => {
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      try {
        added.push(addSprite(bench, file, (await uploadFile(api, bench.project, file)).id));
      } catch (error) {
        const message = messageOf(error);
        failures.push(message.includes(file.name) ? message : `${file.name}: ${message}`);
      }
      uploading.set(uploading.value - 1);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (failures.length > 0) {
    editor.notices.tell({
      tone: "error",
      title: `${counted(failures.length, "file")} could not be added`,
      details: failures,
    });
  }
  return (await Promise.all(added)).flatMap((id) => id ?? []);
}

/** Ask for one image, and hand on the id of its file once it is uploaded. */
export function chooseAndUpload({ editor, project }: Workbench, uploaded: (file: string) => unknown): void {
  chooseImages(false, async ([file]) => {
    try {
      if (file) uploaded((await uploadFile(api, project, file)).id);
    } catch (error) {
      editor.notices.tell({ tone: "error", title: messageOf(error) });
    }
  });
}

async function addSprite({ editor }: Workbench, { name: fileName }: File, file: string): Promise<Id | null> {
  const stem = fileName.replace(/\.[^.]*$/, "").replace(/\p{Cc}/gu, " ");
  // The label has to fit in a name too.
  const name = [...stem.trim()].slice(0, DEFAULT_LIMITS.name_length - 10).join("") || "Image";
  const [texture, sprite] = [newId(), newId()];
  // The upload was begun in the present, and holds although a past moment may be shown by now.
  const accepted = await editor.live.run({
    type: "batch",
    label: `Upload ${name}`,
    commands: [
      { type: "create_asset", kind: "texture", name, new_id: texture, props: { file } },
      { type: "create_asset", kind: "sprite", name, new_id: sprite, props: { texture } },
    ],
  });
  return accepted && sprite;
}
