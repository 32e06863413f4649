import { GAMES } from "@boxman/catalog";
import { checkWorker } from "@boxman/packs/check";

export default checkWorker(GAMES);
