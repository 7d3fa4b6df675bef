// A browser with its storage, and a network to the fake server that can be made to misbehave.

import type * as wire from "../../src/generated/wire";
import { Refusal } from "../../src/sync/api";
import { LiveProject } from "../../src/sync/liveProject";
import type { Head, Ports, SocketListener } from "../../src/sync/ports";
import type { FakeClock } from "./fakeClock";
import type { FakeServer } from "./fakeServer";

export interface FakeSocket {
  tell(frame: wire.ServerFrame): void;
  /** With null, it goes silent and the page is not told. */
  drop(code: number | null): void;
}

export class FakeBrowser {
  readonly stored = new Map<string, string>();
  readonly sockets = new Set<FakeSocket>();
  /** All that its pages have sent. */
  readonly sent: wire.ClientFrame[] = [];
  readonly attempts: number[] = [];
  storageFull = false;
  socketsOpen = true;
  httpFails: () => Refusal["code"] | null = () => null;
  delay = () => 10;
  /** What arrives in place of an event: nothing, itself, itself twice, or itself without its changes. */
  mangle = (event: wire.PublicEvent): wire.PublicEvent[] => [event];
  /** An answer to give in place of carrying a command out. */
  turnAway: (command: wire.Command) => wire.RefusedFrame["code"] | null = () => null;

  constructor(
    readonly name: string,
    readonly server: FakeServer,
    readonly clock: FakeClock,
  ) {}

  open(): Promise<LiveProject> {
    const { server, stored } = this;
    const ports: Ports = {
      clock: this.clock,
      random: () => 1,
      storage: {
        keys: () => [...stored.keys()],
        get: (key) => stored.get(key) ?? null,
        remove: (key) => stored.delete(key),
        set: (key, text) => {
          if (this.storageFull) throw new Error("The quota has been exceeded");
          stored.set(key, text);
        },
      },
      source: {
        document: () => this.#http(() => server.snapshot(this.name)),
        events: (after, limit) => this.#http(() => server.log.slice(after, after + Math.min(limit, 40))),
        name: async () => server.snapshot(this.name).name,
        probe: () => this.#http(() => undefined),
      },
      openSocket: (after, listener) => this.#connect(after, listener),
    };
    return LiveProject.open(ports, this.name, "castle");
  }

  dropSockets(code: number | null = 1006): void {
    for (const socket of [...this.sockets]) socket.drop(code);
  }

  tell(frame: wire.ServerFrame): void {
    for (const socket of this.sockets) socket.tell(frame);
  }

  #http<Body>(read: () => Body): Promise<Body> {
    return new Promise((resolve, reject) => {
      this.clock.after(this.delay(), () => {
        const code = this.httpFails();
        const body = read();
        this.clock.after(this.delay(), () => (code ? reject(new Refusal(code, code)) : resolve(body)));
      });
    });
  }

  #connect({ seq: after, hash }: Head, listener: SocketListener) {
    const { server, clock } = this;
    const [up, down] = [this.#pipe(), this.#pipe()];
    const stops: (() => void)[] = [];
    let alive = true;
    const socket: FakeSocket = {
      tell: (frame) => down(() => alive && listener.received(JSON.stringify(frame))),
      drop: (code) => {
        alive = false;
        this.sockets.delete(socket);
        for (const stop of stops) stop();
        if (code !== null) down(() => listener.closed(code));
      },
    };
    const pass = (event: wire.PublicEvent) => socket.tell({ type: "events", events: this.mangle(event) });
    const beat = () => {
      if (!alive) return;
      socket.tell({ type: "heartbeat", seq: server.log.length, stalled: false });
      clock.after(1000, beat);
    };
    this.attempts.push(clock.now());
    const peer = `${this.name} ${this.attempts.length}`;
    up(() => {
      if (!alive) return;
      if (!this.socketsOpen) return socket.drop(1006);
      if (after > server.log.length || hash !== server.head(after).hash) return socket.drop(4409);
      this.sockets.add(socket);
      socket.tell({ type: "hello", peer, role: "editor" });
      for (const event of server.log.slice(after)) pass(event);
      stops.push(server.committed.subscribe(pass));
      clock.after(1000, beat);
    });

    const tooFast = new Set<string | null | undefined>();
    const send = (text: string) => {
      const frame: wire.ClientFrame = JSON.parse(text);
      this.sent.push(frame);
      if (frame.type !== "command") return;
      up(() => {
        if (!alive) return;
        const code = tooFast.has(frame.follows) ? "rate_limited" : this.turnAway(frame.command);
        if (code === "rate_limited") tooFast.add(frame.command.id);
        else tooFast.delete(frame.command.id);
        const refusal =
          code && ({ type: "refused", command_id: frame.command.id ?? null, code, message: code } as const);
        const reply = refusal ?? server.submit(this.name, frame.command);
        if (reply) socket.tell(reply);
      });
    };
    return { send, close: () => socket.drop(null) };
  }

  /** One direction of a socket, which is slow at times but keeps its order. */
  #pipe(): (arrive: () => void) => void {
    let last = 0;
    return (arrive) => {
      last = Math.max(last, this.clock.now() + this.delay());
      this.clock.after(last - this.clock.now(), arrive);
    };
  }
}
