// Saving a shader's code once the typing pauses.

import { useEffect } from "react";
import type { Id } from "../../../model/document/records";
import type { Editor } from "../../../tools/editor";
import { useWatched } from "../../../ui/useWatched";
import { shaderCode } from "../../../viewport/shaders/shading";
import { CodeDraft } from "./codeDraft";

const PAUSE_MILLISECONDS = 1000;

/** They outlive their tabs, since one may hold text that could not be saved yet. */
const drafts = new WeakMap<Editor, Map<Id, CodeDraft>>();

export function useCodeDraft(editor: Editor, shader: Id): { draft: CodeDraft; save(): void } {
  const draft = draftOf(editor, shader);
  const text = useWatched(draft.text);
  const { canEdit } = editor;
  const save = () => saveIfAllowed(editor, shader);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each change of these starts the pause again
  useEffect(() => {
    const timer = setTimeout(save, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [text, canEdit]);
  useEffect(() => {
    const leave = () => saveIfAllowed(editor, shader);
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      leave();
    };
  }, [editor, shader]);
  return { draft, save };
}

function saveIfAllowed(editor: Editor, shader: Id): void {
  if (editor.canEdit && editor.document.get(shader)) void draftOf(editor, shader).save();
}

function draftOf(editor: Editor, shader: Id): CodeDraft {
  const known = drafts.get(editor) ?? new Map<Id, CodeDraft>();
  let draft = known.get(shader);
  if (!draft) {
    draft = new CodeDraft({
      read: () => shaderCode(editor.live.document, shader),
      write: async (code) => {
        const accepted = await editor.run({ type: "set", ids: [shader], props: { code } });
        const change = accepted?.event?.changes.find((one) => one.op === "set");
        return accepted && (change ? String(change.before ?? "") : code);
      },
    });
    const { catchUp } = draft;
    editor.live.changed.subscribe(() => editor.live.document.get(shader) && catchUp());
    drafts.set(editor, known.set(shader, draft));
  }
  return draft;
}
