import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { consoleTasks } from "@boxman/server/console-tasks";

export const { compileValidFiles, testSteps, diffFiles, exportPack, archive, parseContent, writeContent } =
  consoleTasks(GAMES, BUILT_IN_PACKS);

// A pool loads a worker's default export first, whichever task it is asked for.
export default compileValidFiles;
