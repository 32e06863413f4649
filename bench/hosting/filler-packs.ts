import { writeArchive } from "@boxman/packs/archive";
import { type Fields, fieldPath } from "../../packages/server/src/console/editing/index.ts";
import type { Visitor } from "../../packages/server/test/visitor.ts";

/** Uploads and approves packs of chips, and gives the fields that add them to a draft. */
export async function fillerPacks(admin: Visitor, packs: number, chips: number): Promise<Fields> {
  const changes: Record<string, string> = {};
  for (let pack = 0; pack < packs; pack++) {
    const version = { name: `many-${pack}`, version: "1.0.0" };
    const files = Array.from({ length: chips }, (_, index) => [`chips/filler-${index}.ts`, filler(`filler-${index}`)]);
    const source = { ...Object.fromEntries(files), "pack.json": JSON.stringify({ ...version, game: "craps" }) };
    const { hash } = await admin.ok<{ hash: string }>("POST", "/api/packs", { body: writeArchive(source) });
    await admin.api.console.packs.decide.mutate({ ...version, review: "approved", note: "" });
    changes[fieldPath.pack(version.name)] = hash;
  }
  return changes;
}

/** A chip with a knob and no hook, so that uploading thousands is quick. */
function filler(id: string): string {
  return `import { defineChip, times } from "@boxman/sdk";
export default defineChip({ id: "${id}", name: "${id}", side: "bettor", knobs: { luck: times(1.5) }, luck: "luck", text: "Your chances are {luck}." });`;
}
