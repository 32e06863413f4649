// Builds what has changed. npm runs this as `prepare`, so a git install is built too.
import { run } from "./run.js";

run("turbo run build");
