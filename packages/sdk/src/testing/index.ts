// This is `@boxman/sdk/testing`. Only a pack's tests import it, so it is never part of a pack's bundle.
export * from "./call-hook.ts";
export * from "./inputs.ts";
