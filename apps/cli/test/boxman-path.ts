import { fileURLToPath } from "node:url";

export const BOXMAN = fileURLToPath(new URL("../../../bin/boxman.js", import.meta.url));
