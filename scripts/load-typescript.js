// `node --import ./scripts/load-typescript.js` lets Node run this project's TypeScript. Tests use it in place of tsx,
// which sets the name of a closure each time that one is made, and so slows the games by a tenth.
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

// Worker threads run the built JavaScript.
if (isMainThread) {
  register("./typescript-hooks.js", import.meta.url);
  process.setSourceMapsEnabled(true);
}
