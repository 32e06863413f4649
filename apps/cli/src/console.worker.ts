import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { workshopTasks } from "@boxman/server/workshop";

export const { salvage, bench } = workshopTasks(GAMES, BUILT_IN_PACKS);

// A pool loads a worker's default export first, whichever task it is asked for.
export default salvage;
