"""Write the table of advances that text layout reads. Run it after replacing the bundled font."""

import msgspec
from fontTools.ttLib import TTFont

from editor.scene.text import FONT_FILE, METRICS_FILE, Metrics

font = TTFont(FONT_FILE)
runs: dict[int, list[int]] = {}
first = -1
for code, glyph in sorted(font.getBestCmap().items()):
    if first < 0 or first + len(runs[first]) != code:
        first = code
    runs.setdefault(first, []).append(font["hmtx"][glyph][0])
metrics = Metrics(font["head"].unitsPerEm, font["hhea"].ascent, -font["hhea"].descent, font["hmtx"][".notdef"][0], runs)
METRICS_FILE.write_bytes(msgspec.json.encode(metrics) + b"\n")
