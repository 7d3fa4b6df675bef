// Handlers for a control inside a list's row, whose clicks are not meant for the row.

import type { SyntheticEvent } from "react";

const stop = (event: SyntheticEvent) => event.stopPropagation();

export const keepFromRow = { onMouseDown: stop, onClick: stop, onDoubleClick: stop };
