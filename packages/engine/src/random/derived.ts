import { ByteDraws } from "./draws.ts";
import { Stream } from "./stream.ts";
import { openStream } from "./streams.ts";

/** This many bytes of a player's own stream are set aside for each position of the parent stream. */
const STRIDE = 8;

/** Says where a derived stream starts. It reveals nothing without the table's seed. */
export interface RngState {
  readonly name: string;
  readonly position: number;
}

/** Names a player's stream. The name goes through SHA-256 with the seed, so no two ids share a key. */
export function hashPlayerId(player: string): string {
  return `player:${player}`;
}

/** Returns the start of a player's draws for the roll that left the parent stream at `position`. */
export function deriveRngState(position: number, playerHash: string): RngState {
  return { name: playerHash, position: position * STRIDE };
}

/**
 * Supplies a player's draws for one roll without advancing any other stream. The first few bytes come from the player's
 * stream, which is cheap. A roll that needs more gets a stream of its own, so that it never reads bytes that belong to
 * a later roll.
 */
export class DerivedStream extends ByteDraws {
  private readonly seed: string;
  private readonly name: string;
  private position: number;
  private used = 0;
  private own: Stream | undefined;
  private overflow: Stream | undefined;

  constructor(seed: string, { name, position }: RngState) {
    super();
    this.seed = seed;
    this.name = name;
    this.position = position;
  }

  /** Moves on to the roll that left the parent stream at `position`. */
  restart(position: number): void {
    this.position = position * STRIDE;
    this.used = 0;
    this.overflow = undefined;
  }

  byte(): number {
    const { name, position } = this;
    if (this.used < STRIDE) {
      this.own ??= openStream(this.seed, name, 0);
      this.own.position = position + this.used++;
      return this.own.byte();
    }
    this.overflow ??= new Stream(this.seed, `${name}@${position}`);
    return this.overflow.byte();
  }
}
