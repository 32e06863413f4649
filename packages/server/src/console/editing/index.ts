// What the console's pages and the command line share with the server. It runs in a browser.
export { DEFAULT_PROFILE } from "../../releases/release.ts";
export * from "./fields.ts";
export * from "./knob-text.ts";
export * from "./profile-file.ts";
