// Two people typing in one shader.

import { expect, test } from "vitest";
import { CodeDraft } from "../../src/panels/tabs/shader/codeDraft";

const START = "one\ntwo\nthree\nfour";

/** A save waits until `answer`, and meanwhile shows as if it were stored. */
function typing() {
  const server = { text: START, refuses: false };
  const waiting: { text: string; resolve(replaced: string | null): void }[] = [];
  const draft = new CodeDraft({
    read: () => waiting.at(-1)?.text ?? server.text,
    write: (text) => new Promise((resolve) => waiting.push({ text, resolve })),
  });
  const answer = async () => {
    for (const { text, resolve } of waiting.splice(0)) {
      resolve(server.refuses ? null : server.text);
      if (!server.refuses) server.text = text;
      draft.catchUp();
    }
    await Promise.resolve();
  };
  return {
    draft,
    server,
    answer,
    type: (from: string, to: string) => draft.text.set(draft.text.value.replace(from, to)),
    theyType: (from: string, to: string) => {
      server.text = server.text.replace(from, to);
      draft.catchUp();
    },
    save: () => {
      void draft.save();
      return answer();
    },
  };
}

test("changes to different lines are both kept", async () => {
  const { draft, server, type, theyType, save } = typing();
  type("one", "mine");
  theyType("four", "theirs");
  await save();
  expect([draft.text.value, server.text]).toEqual(Array(2).fill("mine\ntwo\nthree\ntheirs"));
});

test.each(["mine", "theirs"] as const)("changes to one line wait until I choose %s", async (side) => {
  const { draft, server, type, theyType, save, answer } = typing();
  type("one", "mine");
  theyType("one", "theirs");
  theyType("four", "4");
  await save();
  expect([draft.text.value, server.text]).toEqual(["mine\ntwo\nthree\nfour", "theirs\ntwo\nthree\n4"]);
  draft.settle(side);
  await answer();
  expect([draft.clash.value, server.text]).toEqual([null, `${side}\ntwo\nthree\n4`]);
});

test("a save that crosses theirs brings their change back, or asks", async () => {
  const { draft, server, type, theyType, save, answer } = typing();
  type("one", "mine");
  void draft.save();
  theyType("four", "theirs");
  await answer();
  await save();
  expect(server.text).toBe("mine\ntwo\nthree\ntheirs");

  type("two", "2");
  void draft.save();
  theyType("two", "II");
  await answer();
  expect(draft.clash.value?.theirs).toBe("mine\nII\nthree\ntheirs");
});

test("a refused save keeps my text, and an undo shows", async () => {
  const { draft, server, type, theyType, save } = typing();
  server.refuses = true;
  type("one", "mine");
  await save();
  server.refuses = false;
  type("two", "2");
  await save();
  expect(server.text).toBe("mine\n2\nthree\nfour");
  theyType(server.text, START);
  expect(draft.text.value).toBe(START);
});
