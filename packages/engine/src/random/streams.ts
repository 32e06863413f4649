import { Stream } from "./stream.ts";

const SEEDS_KEPT = 2048;
const bySeed = new Map<string, Map<string, Stream>>();

/**
 * Returns the stream of that name, set to `position`. Recent streams are cached, because making a key costs as much as
 * several moves. The object is shared, so it is valid only until the same stream is opened again.
 */
export function openStream(seed: string, name: string, position: number): Stream {
  let streams = bySeed.get(seed);
  if (!streams) {
    if (bySeed.size >= SEEDS_KEPT) bySeed.clear();
    streams = new Map();
    bySeed.set(seed, streams);
  }
  let stream = streams.get(name);
  if (!stream) {
    stream = new Stream(seed, name);
    streams.set(name, stream);
  }
  stream.position = position;
  return stream;
}
