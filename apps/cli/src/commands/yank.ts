import { BoxmanError } from "@boxman/engine";
import { z } from "zod";
import { askingServer, type ServerOptions } from "../ask-server.ts";

interface YankOptions extends ServerOptions {
  readonly all?: boolean;
  readonly json?: boolean;
}

const NO_BODY = { type: "application/json", bytes: new Uint8Array() };

export async function yank(name: string, version: string | undefined, options: YankOptions): Promise<void> {
  if ((version === undefined) !== (options.all === true)) {
    throw new BoxmanError("WRONG_USE", "Give either a version or --all. A yank cannot be undone.");
  }
  const parts = version === undefined ? [name] : [name, version];
  // Nothing else may be in the path, since a version such as "." would drop out of it and leave all the versions.
  const odd = parts.find((part) => !/^\w[\w.-]*$/.test(part));
  if (odd !== undefined) throw new BoxmanError("WRONG_USE", `"${odd}" is neither a pack's name nor a version.`);
  await askingServer(options)(`/api/packs/${parts.join("/")}/yank`, z.strictObject({}), NO_BODY);
  const told = `Yanked ${name} ${version ?? "in every version"}. Tables and releases that hold it play on.`;
  console.log(options.json ? JSON.stringify({ ok: true }) : told);
}
