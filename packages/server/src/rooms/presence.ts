import { randomUUID } from "node:crypto";
import type { Bus, Topics } from "../database/bus.ts";

/** A process that has been silent for this many sweeps is taken to have died. */
const SILENT_SWEEPS = 2;

/** Tracks who is at one table across all processes. Each process reports its players on a change and at every sweep. */
export class Presence {
  players: readonly string[] = [];
  private readonly bus: Bus;
  private readonly room: string;
  private readonly onChange: () => void;
  private readonly self = randomUUID();
  private readonly heard = new Map<string, { readonly players: readonly string[]; silence: number }>();

  constructor(bus: Bus, room: string, onChange: () => void) {
    this.bus = bus;
    this.room = room;
    this.onChange = onChange;
  }

  /** Reports the players connected to this process. With `ask`, the other processes answer with theirs. */
  announce(players: readonly string[], ask: boolean): void {
    this.bus.publish("presence", { room: this.room, process: this.self, players, ask });
  }

  hear({ process, players, ask }: Topics["presence"]): void {
    if (players.length > 0) this.heard.set(process, { players, silence: 0 });
    else this.heard.delete(process);
    this.recount();
    if (ask && process !== this.self) this.repeat();
  }

  sweep(): void {
    for (const [process, report] of this.heard) if (report.silence++ >= SILENT_SWEEPS) this.heard.delete(process);
    this.recount();
    this.repeat();
  }

  private repeat(): void {
    const own = this.heard.get(this.self);
    if (own) this.announce(own.players, false);
  }

  private recount(): void {
    const players = [...new Set([...this.heard.values()].flatMap((report) => report.players))].toSorted();
    if (players.join("\n") === this.players.join("\n")) return;
    this.players = players;
    this.onChange();
  }
}
