// The console's pages and the command line share this code with the server, so it must be able to run in a browser.
export { ART_LIMITS, pictureType } from "@boxman/packs/art";
export { DEFAULT_PROFILE } from "../../releases/release.ts";
export * from "./art-field.ts";
export * from "./fields.ts";
export * from "./inherited.ts";
export * from "./knob-text.ts";
export * from "./preview-bot.ts";
export * from "./profile-file.ts";
