import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { labWorker } from "@boxman/lab";

export default labWorker({ games: GAMES, builtIn: BUILT_IN_PACKS });
