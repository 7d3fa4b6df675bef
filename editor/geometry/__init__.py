"""Matrices, boxes, outlines and rounding, with no knowledge of documents."""
