import type { CompiledPack } from "@boxman/packs";

/** An example pack is compiled when Boxman is built, so that a server has only to store it. */
export interface ExamplePack {
  readonly pack: CompiledPack;
  /** This is the pack's archive, in base64. */
  readonly archive: string;
  /** This many of its scenarios passed. */
  readonly scenarios: number;
}
