import { expect, test } from "vitest";
import { Topics } from "../../src/sync/topics";

const settled = () => new Promise((resolve) => setTimeout(resolve));

function following() {
  const topics = new Topics();
  const calls: { resolve(value: null): void; reject(): void }[] = [];
  const stop = topics.follow("comments", () => new Promise((resolve, reject) => calls.push({ resolve, reject })));
  return { topics, calls, stop };
}

test("changes during a fetch bring one more fetch, after it", async () => {
  const { topics, calls } = following();
  topics.changed(["versions"]);
  expect(calls).toHaveLength(0);

  for (let count = 0; count < 3; count++) topics.changed(["comments"]);
  expect(calls).toHaveLength(1);
  for (const index of [0, 1]) {
    calls[index]?.resolve(null);
    await settled();
    expect(calls).toHaveLength(2);
  }
});

test("a failed fetch is repeated at the next heartbeat, unless nobody follows any more", async () => {
  const { topics, calls, stop } = following();
  topics.allChanged();
  calls[0]?.reject();
  await settled();
  expect(calls).toHaveLength(1);

  topics.retry();
  calls[1]?.reject();
  await settled();
  stop();
  topics.retry();
  expect(calls).toHaveLength(2);
});
