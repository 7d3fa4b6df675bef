// The objects of the open scene as a picker offers them: as a tree, after "None".

import { objectName, type SceneObject } from "../../model/scene/objects";
import type { Choice } from "../../ui/Picker";
import type { FlatScene } from "../../viewport/flatScene";
import { KindIcon } from "../KindIcon";

export function objectChoices(scene: FlatScene | null, wanted: (item: SceneObject) => boolean): Choice[] {
  const choices = scene?.objects.flatMap((item, position) =>
    wanted(item)
      ? { id: item.id, label: objectName(item), icon: <KindIcon kind={item.kind} />, depth: scene.depths[position] }
      : [],
  );
  return [{ id: null, label: "None" }, ...(choices ?? [])];
}
