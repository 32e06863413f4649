import { chacha8 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { ByteDraws } from "./draws.ts";

const BLOCK = 64;
// A table reads a few bytes now and then and a simulation reads millions, so the window grows with use.
const FIRST_WINDOW = 4 * BLOCK;
const LARGEST_WINDOW = 256 * BLOCK;
const ZEROES = new Uint8Array(LARGEST_WINDOW);

/** Returns a new secret seed of 256 bits. */
export function newSeed(): string {
  return bytesToHex(randomBytes(32));
}

/** Returns a hash that can be shown while a table is open, and checked against the seed once the table has closed. */
export function seedHash(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

/**
 * Generates ChaCha8 output under a key that is made from a seed and a name. The stream's whole state is `position`, the
 * count of bytes used, which may be set to any value.
 */
export class Stream extends ByteDraws {
  position = 0;
  private readonly key: Uint8Array;
  private window = new Uint8Array(0);
  private windowStart = 0;

  constructor(seed: string, name: string) {
    super();
    this.key = sha256(utf8ToBytes(JSON.stringify([seed, name])));
  }

  byte(): number {
    const offset = this.position - this.windowStart;
    if (offset < 0 || offset >= this.window.length) return this.refill();
    this.position++;
    return this.window[offset] as number;
  }

  /** Returns some of the next bytes, at least one, without using them. They are valid until a later byte is read. */
  ahead(): Uint8Array {
    this.byte();
    this.position--;
    return this.window.subarray(this.position - this.windowStart);
  }

  private refill(): number {
    const size = Math.min(LARGEST_WINDOW, Math.max(FIRST_WINDOW, this.window.length * 2));
    const block = Math.floor(this.position / BLOCK);
    if (size !== this.window.length) this.window = new Uint8Array(size);
    // The block counter has 32 bits; the nonce carries the rest.
    const nonce = new Uint8Array(12);
    new DataView(nonce.buffer).setUint32(0, Math.floor(block / 2 ** 31));
    const counter = block % 2 ** 31;
    const aligned = counter - (counter % (size / BLOCK));
    chacha8(this.key, nonce, ZEROES.subarray(0, size), this.window, aligned);
    this.windowStart = (block - counter + aligned) * BLOCK;
    return this.byte();
  }
}
