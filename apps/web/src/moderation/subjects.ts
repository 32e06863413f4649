import type { Inputs } from "#api/client.ts";

export type Subject = Pick<Inputs["reports"]["file"], "kind" | "subject">;

/** Returns those of some names that can be reported. The server's aliases, such as "Hidden #12345", cannot. */
export function namesToReport(names: readonly string[]): Subject[] {
  return names
    .filter((name) => !/^(Hidden|Former player) #\d+$/.test(name))
    .map((subject) => ({ kind: "name", subject }));
}
