import { readFile } from "node:fs/promises";
import type { Downloads } from "@boxman/server";
import { files } from "../../../package.json";
import { PACKAGE_ROOT, SDK_TARBALL } from "./installation.ts";
import { npmTarball } from "./npm-tarball.ts";

let tool: ReturnType<Downloads["tool"]> | undefined;

/** The tool's tarball cannot be one of its own files, so it is made from them when it is first asked for. */
export const DOWNLOADS: Downloads = {
  tool: () =>
    (tool ??= npmTarball(PACKAGE_ROOT, ["package.json", "LICENSE", ...files]).catch((error) => {
      tool = undefined;
      throw error;
    })),
  sdk: () => readFile(SDK_TARBALL),
};
