// The searchable list of nodes to add, which opens where the new one will stand.

import { Popover } from "radix-ui";
import { useMemo } from "react";
import type { Point } from "../../../model/geometry/matrix";
import { SearchList } from "../../../ui/SearchList";
import type { GraphEditing, Offering } from "./graphEditing";
import { offered } from "./offers";

interface Props {
  graph: GraphEditing;
  offering: Offering;
  /** In the tab's stage. */
  anchor: Point;
  onClosed(): void;
}

export function NodeList({ graph, offering, anchor: [left, top], onClosed }: Props) {
  const choices = useMemo(
    () =>
      offered(offering.from).map(({ name, label, topic, hint }) => ({
        name,
        label,
        note: `${topic} · ${hint}`,
        icon: <span className="topic-mark" data-topic={topic} />,
      })),
    [offering],
  );
  const close = () => graph.offering.set(null);
  return (
    <Popover.Root open onOpenChange={close}>
      <Popover.Anchor style={{ position: "absolute", left, top }} />
      <Popover.Portal>
        <Popover.Content
          className="picker node-list"
          aria-label="Add node"
          align="start"
          collisionPadding={8}
          // A menu that opened this list takes the focus once more as it closes.
          onFocusOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            onClosed();
          }}
        >
          <SearchList
            label="Nodes"
            placeholder={offering.from ? "Search the nodes that fit" : "Search nodes"}
            choices={choices}
            onPick={({ name }) => {
              close();
              void graph.add(name, offering);
            }}
          />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
