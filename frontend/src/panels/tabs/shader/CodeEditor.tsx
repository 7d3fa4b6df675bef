// CodeMirror for GLSL, with the compiler's errors under their lines.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { shader } from "@codemirror/legacy-modes/mode/clike";
import { Compartment, EditorState, type Text, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder, WidgetType } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { diffIndices } from "node-diff3";
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { Problem } from "../../../viewport/shaders/source";

const COLORS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)" },
  { tag: [tags.keyword, tags.meta], color: "var(--camera)" },
  { tag: tags.typeName, color: "var(--accent)" },
  { tag: [tags.number, tags.atom], color: "var(--gold)" },
  { tag: tags.standard(tags.variableName), color: "var(--good)" },
]);

const [locking, marking] = [new Compartment(), new Compartment()];

interface Props {
  text: string;
  problems: readonly Problem[];
  readOnly: boolean;
  onChange(text: string): void;
  onSave(): void;
}

export function CodeEditor({ text, problems, readOnly, onChange, onSave }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView | null>(null);
  const typed = useEffectEvent(onChange);
  const save = useEffectEvent(onSave);
  useEffect(() => {
    const made = new EditorView({
      parent: host.current as HTMLElement,
      extensions: [
        EditorView.theme({}, { dark: true }),
        EditorView.contentAttributes.of({ "aria-label": "Shader code" }),
        EditorView.lineWrapping,
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        placeholder("Choose a preset to start from, or write void main() { … }"),
        StreamLanguage.define(shader),
        syntaxHighlighting(COLORS),
        keymap.of([
          { key: "Mod-s", preventDefault: true, run: () => Boolean(save()) },
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        locking.of([]),
        marking.of([]),
        EditorView.domEventHandlers({ blur: () => save() }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.every((one) => one.annotation(Transaction.remote)))
            typed(state.doc.toString());
        }),
      ],
    });
    setView(made);
    return () => made.destroy();
  }, []);
  useLayoutEffect(() => void (view && replaceText(view, text)), [view, text]);
  useEffect(
    () => view?.dispatch({ effects: locking.reconfigure(EditorState.readOnly.of(readOnly)) }),
    [view, readOnly],
  );
  useEffect(() => {
    view?.dispatch({
      effects: marking.reconfigure(EditorView.decorations.compute(["doc"], ({ doc }) => marks(doc, problems))),
    });
  }, [view, problems]);
  return <div ref={host} className="code-editor" />;
}

/** Only the lines that differ, so that the caret stays where it is. It is no step of the editor's own undo. */
function replaceText(view: EditorView, text: string): void {
  const [old, wanted] = [view.state.doc.toString(), text].map((one) => one.split(/(?<=\n)/)) as [string[], string[]];
  const changes = diffIndices(old, wanted).map(({ buffer1: [first], buffer1Content, buffer2Content }) => {
    const from = old.slice(0, first).join("").length;
    return { from, to: from + buffer1Content.join("").length, insert: buffer2Content.join("") };
  });
  const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
  if (changes.length > 0) view.dispatch({ changes, annotations });
}

function marks(doc: Text, problems: readonly Problem[]) {
  const ranges = problems.flatMap(({ line, message }) => {
    const { from, to } = doc.line(Math.min(line ?? doc.lines, doc.lines));
    const note = Decoration.widget({ widget: new Message(message), block: true, side: 1 }).range(to);
    return line ? [Decoration.line({ class: "faulty" }).range(from), note] : note;
  });
  return Decoration.set(ranges, true);
}

class Message extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  override eq(other: Message): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), { className: "compile-error", textContent: this.text });
  }
}
