// Keeping a comparison's marks on their objects while those are dragged, and until the server has compared again.

import type * as wire from "../../../generated/wire";
import type { Id } from "../../../model/document/records";
import { compose, multiply, type Point } from "../../../model/geometry/matrix";
import { minus, plus } from "../../../model/geometry/points";
import { editorOrigin } from "../../../model/scene/shapes";
import type { Editor } from "../../../tools/editor";
import { marksOf } from "../../../tools/marksOf";
import { Carried } from "../../../viewport/marks";

/** `marks` are of the scene as it stands. Gives what tells, at any later time, where they have got to. */
export function following(editor: Editor, marks: wire.SceneDiff): () => wire.SceneDiff {
  const originOf = (id: Id) => {
    const item = editor.stage.scene?.get(id);
    return item && editorOrigin(item);
  };
  const first = new Map([...marks.objects, ...marks.layers].map(({ id }) => [id, originOf(id)]));
  return () => {
    const { scene } = editor.stage;
    if (!scene) return marks;
    const carried = new Carried(scene, marksOf(editor).held);
    const shiftOf = (id: Id): Point => {
      const [then, now] = [first.get(id), originOf(id)];
      return then && now ? plus(minus(now, then), carried.dragOf(id)) : carried.dragOf(id);
    };
    const objects = marks.objects.map((mark) => {
      const shift = shiftOf(mark.id);
      return { ...mark, after: mark.after?.map((point) => plus(point, shift)) ?? null };
    });
    const layers = marks.layers.map((layer) => ({
      ...layer,
      matrix: multiply(compose(...shiftOf(layer.id), 0, 1), layer.matrix),
    }));
    return { ...marks, objects, layers };
  };
}
