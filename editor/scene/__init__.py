"""Questions about a document: resolved values, draw order, shapes, picking and snapping."""
