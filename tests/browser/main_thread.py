"""Timing a page's main thread by its processor time, which other work on the machine disturbs little."""

import numpy as np

NEXT_FRAME = "new Promise((drawn) => requestAnimationFrame(drawn))"
STEPS, STEP_PIXELS = 60, 12
"""Far enough for a pan to leave what was painted ahead of it, and as fast as a hand at 60 frames a second."""


def there_and_back(steps=STEPS):
    return [STEP_PIXELS] * (steps // 2) + [-STEP_PIXELS] * (steps // 2)


def spent_on(page, work):
    """The milliseconds of script, and of all tasks of the main thread, while `work` runs."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent():
        metrics = {one["name"]: one["value"] for one in devtools.send("Performance.getMetrics")["metrics"]}
        return np.array([metrics["ScriptDuration"], metrics["TaskDuration"]]) * 1000

    before = spent()
    work()
    after = spent()
    devtools.detach()
    return after - before
