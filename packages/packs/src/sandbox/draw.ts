import type { Rng } from "@boxman/engine";
import type { DrawAnswer, DrawRequest } from "./protocol.ts";

/** Makes the draw that a hook asked for. */
export function draw(rng: Rng, request: DrawRequest): DrawAnswer {
  if (request[0] === "pick") return rng.pick<number>([]);
  const [from, one] = request[0] === "each" ? [rng.each({ length: request[1] }), request[2]] : [rng, request];
  return one[0] === "int" ? from.int(one[1], one[2]) : from[one[0]](one[1]);
}
