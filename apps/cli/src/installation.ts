import { fileURLToPath } from "node:url";

// These paths are relative to apps/cli/dist, where every chunk of the command is built.
export const PACKAGE_ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SDK_TARBALL = new URL("boxman-sdk.tgz", import.meta.url);
export const EXAMPLES_FILE = new URL("examples.json", import.meta.url);
