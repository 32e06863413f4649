// What the command line needs to look after stored data, without loading the whole server.
export { People } from "./accounts/people.ts";
export { restoreBackup, writeBackup } from "./database/backup.ts";
export { openStore } from "./database/open.ts";
export type { Purpose, Store } from "./database/store.ts";
export { createLog } from "./log.ts";
export { type Verdict, verifyRecord } from "./rooms/verify.ts";
export { readSettings } from "./settings.ts";
