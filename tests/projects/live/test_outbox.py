"""Texts leave in the order in which they were put, whichever way each takes."""

import asyncio

import pytest

from projects.live.outbox import Outbox


@pytest.mark.storeless
def test_the_shortcut_never_overtakes_what_waits_or_is_being_sent():
    async def sent():
        outbox, wire, unblocked = Outbox(1000), [], asyncio.Event()
        outbox.shortcut = lambda text: text != "blocked" and not wire.append(f"{text}!")

        async def write():
            while text := await outbox.take():
                await unblocked.wait()
                wire.append(text)

        outbox.put("early")
        writer = asyncio.create_task(write())
        for texts in (["a"], None, ["b", "blocked", "c"], ["d"]):
            await asyncio.sleep(0)
            unblocked.set() if texts is None else [outbox.put(text) for text in texts]
        outbox.end(ValueError())
        outbox.put("late")
        await writer
        return wire

    assert asyncio.run(sent()) == ["early", "a", "b!", "blocked", "c", "d!"]
