// Beside a menu: the values of the selected buttons or images or, with none, of the menu.

import { ArrowUp, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Id } from "../../../model/document/records";
import type { Point } from "../../../model/geometry/matrix";
import { DraftField } from "../../../ui/DraftField";
import { Picker } from "../../../ui/Picker";
import { shared } from "../../inspector/fieldProps";
import { choicesOf, nameOf } from "../../inspector/referenceFields";
import { propertyOf, ValueRow } from "../ValueRow";
import { type Button, type Item, neighboursOf, WAYS, type Way } from "./items";
import type { MenuEdits } from "./menuEdits";

const PERCENT = { minimum: -1000, maximum: 1000 };
const AREA = { x: "X %", y: "Y %", width: "Width %", height: "Height %" } as const;

interface Props {
  edits: MenuEdits;
  chosen: readonly Item[];
}

export function MenuValues({ edits: { editor, layout } }: { edits: MenuEdits }) {
  const set = (props: Record<string, unknown>) => editor.run({ type: "set", ids: [layout.id], props });
  const first = { id: null, label: "The first visible" };
  return (
    <section className="properties">
      <Row label="Focus">
        <Picker
          label="Starting focus"
          shown={layout.buttons.find(({ id }) => id === layout.props.focus)?.name ?? first.label}
          disabled={!editor.canEdit || layout.props.touch_only}
          choices={() => [first, ...layout.buttons.map(({ id, name }) => ({ id, label: name }))]}
          onPick={(focus) => set({ focus })}
        />
      </Row>
      {(["touch_only", "zoom"] as const).map((key) => (
        <ValueRow
          key={key}
          property={propertyOf("menu", key)}
          values={[layout.props[key]]}
          onChange={(value) => set({ [key]: value })}
        />
      ))}
    </section>
  );
}

export function ItemValues({ edits, chosen }: Props) {
  const { editor, layout } = edits;
  const set = (props: Record<string, unknown>) => editor.run({ type: "set", ids: chosen.map(({ id }) => id), props });
  const buttons = chosen.filter((item) => item.kind === "button");
  const [first] = buttons;
  const plain = (key: "visible" | "disabled") => (
    <ValueRow
      property={propertyOf("button", key)}
      values={buttons.map(({ props }) => props[key])}
      onChange={(value) => set({ [key]: value })}
    />
  );
  const label = shared(buttons.map(({ props }) => props.label));
  const allButtons = buttons.length === chosen.length;
  // A label that only repeated the name goes on doing so.
  const rename = (name: unknown) =>
    set(allButtons && buttons.every(({ props }) => props.label === props.name) ? { name, label: name } : { name });
  return (
    <>
      <section className="properties">
        <ValueRow property={propertyOf("button", "name")} values={chosen.map(({ name }) => name)} onChange={rename} />
        {allButtons && (
          <Row label="Label">
            <DraftField
              label="Label"
              lines={1}
              text={String(label ?? "")}
              placeholder={label === undefined ? "Mixed" : "None"}
              disabled={!editor.canEdit}
              read={(text) => text}
              onCommit={(text) => set({ label: text })}
            />
          </Row>
        )}
        {!first && <PictureRow edits={edits} chosen={chosen} prefix="" label="Picture" />}
      </section>
      <div className="properties two-by-two">
        {(Object.keys(AREA) as (keyof typeof AREA)[]).map((key) => (
          <ValueRow
            key={key}
            property={{ ...propertyOf("button", key, AREA[key]), ...PERCENT, ...(key.length > 1 && { minimum: 0 }) }}
            values={chosen.map(({ props }) => inPercent(props[key]))}
            onChange={(value) => set({ [key]: (value as number) / 100 })}
          />
        ))}
        {allButtons && plain("visible")}
        {allButtons && plain("disabled")}
      </div>
      {!first && <p className="muted">A width or height of 0 is the picture's own.</p>}
      {allButtons && (
        <section className="properties">
          {(["up", "down"] as const).map((state) => (
            <Look key={state} edits={edits} buttons={buttons} state={state} />
          ))}
        </section>
      )}
      {first && chosen.length === 1 && !layout.props.touch_only && (
        <section className="properties">
          <ValueRow
            property={propertyOf("button", "disabled", "First focus")}
            values={[layout.props.focus === first.id]}
            onChange={(on) => editor.run({ type: "set", ids: [layout.id], props: { focus: on ? first.id : null } })}
          />
          {WAYS.map((way) => (
            <Neighbours key={way} edits={edits} button={first} way={way} />
          ))}
        </section>
      )}
    </>
  );
}

function Look({ edits, buttons, state }: { edits: MenuEdits; buttons: readonly Button[]; state: "up" | "down" }) {
  const key = `${state}_offset` as const;
  const label = state === "up" ? "Picture" : "Pressed";
  const set = (offset: Point) =>
    edits.editor.run({
      type: "set",
      ids: buttons.map(({ id }) => id),
      props: { [key]: offset.map((part) => part / 100) },
    });
  return (
    <>
      <PictureRow edits={edits} chosen={buttons} prefix={`${state}_`} label={label} />
      {buttons.some(({ props }) => props[`${state}_texture`] || props[`${state}_frame`]) && (
        <ValueRow
          property={{ ...propertyOf("button", key, `${label} offset %`), ...PERCENT }}
          values={buttons.map(({ props }) => props[key].map(inPercent))}
          onChange={(offset) => set(offset as Point)}
        />
      )}
    </>
  );
}

function PictureRow({ edits, chosen, prefix, label }: Props & { prefix: "" | "up_" | "down_"; label: string }) {
  const { document, canEdit } = edits.editor;
  const stored = chosen.map(({ id }) => document.require(id).props);
  const value = shared(stored.map((props) => props[`${prefix}frame`] ?? props[`${prefix}texture`] ?? null));
  return (
    <Row label={label}>
      <Picker
        label={label}
        shown={value === undefined ? "Mixed" : value === null ? "None" : nameOf(document, value as Id)}
        disabled={!canEdit}
        choices={() => [
          { id: null, label: "None" },
          ...choicesOf(document, "texture"),
          ...choicesOf(document, "frame"),
        ]}
        onPick={(id) => edits.choosePicture(chosen, prefix, id)}
      />
    </Row>
  );
}

function Neighbours({ edits, button, way }: { edits: MenuEdits; button: Button; way: Way }) {
  const { canEdit } = edits.editor;
  const { buttons } = edits.layout;
  const listed = neighboursOf(button, way, buttons);
  const free = buttons.filter((other) => other !== button && !listed.includes(other));
  const set = (others: readonly Button[]) => edits.setNeighbours(button, way, others);
  const tool = (label: string, icon: ReactNode, result: readonly Button[]) => (
    <button
      type="button"
      className="icon"
      aria-label={label}
      title={label}
      disabled={!canEdit}
      onClick={() => set(result)}
    >
      {icon}
    </button>
  );
  return (
    <Row label={`Go ${way}`}>
      <ul className="grow neighbours" aria-label={`Neighbours ${way}`}>
        {listed.map((other, rank) => (
          <li key={other.id} className="line">
            <span className="grow clip">{other.name}</span>
            {rank > 0 &&
              tool(`Try ${other.name} earlier`, <ArrowUp />, listed.toSpliced(rank, 1).toSpliced(rank - 1, 0, other))}
            {tool(`Remove ${other.name}`, <X />, listed.toSpliced(rank, 1))}
          </li>
        ))}
        {(listed.length === 0 || (canEdit && free.length > 0)) && (
          <li className="line">
            <Picker
              label={`Add a neighbour ${way}`}
              shown={listed.length > 0 ? "Or else…" : "Nowhere"}
              disabled={!canEdit || free.length === 0}
              choices={() => free.map(({ id, name }) => ({ id, label: name }))}
              onPick={(id) => set([...listed, ...free.filter((other) => other.id === id)])}
            />
          </li>
        )}
      </ul>
    </Row>
  );
}

function Row({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="property">
      <span className="muted">{label}</span>
      <div className="control">{children}</div>
    </div>
  );
}

function inPercent(fraction: number): number {
  return Number((fraction * 100).toFixed(2));
}
