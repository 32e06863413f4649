import { Stream } from "./stream.ts";

const SEEDS_KEPT = 2048;
const bySeed = new Map<string, Map<string, Stream>>();

/**
 * The stream of that name, set to `position`. Keying a stream costs several moves' time, so recent ones
 * are kept; the object is shared, and is good only until the same stream is opened again.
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
