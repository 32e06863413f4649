import { randomBytes } from "node:crypto";
import { PACK_LIMITS, type PackSource } from "@boxman/packs";
import { writeArchive } from "@boxman/packs/archive";
import type { StallCase } from "../stall-case.ts";

/** The most bytes that one file can have, with room left for the manifest and a chip. */
const LARGEST_FILE = PACK_LIMITS.unpackedBytes - 2000;

function chip(id: string, fields = "onPostResolve: (events) => events", prelude = ""): PackSource {
  const row = `id: "${id}", name: "Chip ${id}", side: "bettor", text: "${"Some words. ".repeat(12)}"`;
  const lines = ['import { defineChip, percent } from "@boxman/sdk";', prelude];
  return { [`chips/${id}.ts`]: [...lines, `export default defineChip({ ${row}, ${fields} });`].join("\n") };
}

function archiveOf(name: string, files: PackSource): Buffer {
  const manifest = JSON.stringify({ name, version: "1.0.0", game: "craps" });
  return writeArchive({ "pack.json": manifest, ...chip("first"), ...files });
}

/** Each pack is at one of the limits. Its last file is the one that is downloaded. */
const PACKS: Readonly<Record<string, () => PackSource>> = {
  "3 MB of digits": () => ({ "lib/digits.md": Array.from(randomBytes(3e6), (byte) => byte & 1).join("") }),
  "8 MiB of text": () => ({ "lib/text.md": "Für Glöckner, 骰子.\n".repeat(LARGEST_FILE / 24) }),
  "8 MiB of control characters": () => ({ "lib/control.md": "\u0001".repeat(LARGEST_FILE) }),
  "2 MB of art": () => ({ "art/noise.png": randomBytes(2e6).toString("base64") }),
  "1 MB of code": () =>
    chip("table", "onPostResolve: (events) => (table ? events : [])", `const table = "${"ab".repeat(5e5)}".length;`),
  "990 chips": () =>
    Object.assign(
      {},
      ...Array.from({ length: 990 }, (_, at) => chip(`c${at}`, 'knobs: { a: percent(5) }, copies: "left"')),
    ),
};

export const largestPacks: StallCase = async ({ admin, measure }) => {
  for (const [index, [what, makeFiles]] of Object.entries(PACKS).entries()) {
    const name = `large-${index}`;
    const files = makeFiles();
    const body = archiveOf(name, files);
    const file = `files/${encodeURIComponent(Object.keys(files).at(-1) ?? "")}`;
    await measure(`Publishing a pack with ${what}`, () => admin.ok("POST", "/api/packs", { body }));
    await measure(`Browsing and downloading a pack with ${what}`, async () => {
      for (const path of ["", `/${name}`, `/${name}/1.0.0/archive`, `/${name}/1.0.0/${file}`]) {
        await admin.ok("GET", `/api/packs${path}`);
      }
    });
    await measure(`Trying a pack with ${what}`, async () => {
      const table = await admin.api.registry.trial.mutate({ name, version: "1.0.0", mode: "free", player: "Ann" });
      await admin.act(table, { type: "FORCE_DICE", dice: [[3, 4]] });
      await admin.act(table, { type: "PLACE_BET", betId: "pass", amount: 10 });
      await admin.act(table, { type: "ROLL" });
      await admin.ok("POST", `/api/rooms/${table.id}/close`, { token: table.token });
      await admin.ok("GET", `/api/rooms/${table.id}/record`);
    });
  }
};

export const nestedPack: StallCase = async ({ admin, measure }) => {
  const body = archiveOf("nested", chip("deep", `copies: ${"(".repeat(3e6)}"left"${")".repeat(3e6)}`));
  await measure("Refusing a chip with three million parentheses", async () => {
    const answer = await admin.send("POST", "/api/packs", { body });
    if (answer.body.code !== "INVALID_PACK") throw new Error(`It was answered with ${answer.status}.`);
  });
};
