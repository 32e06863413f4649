import { accountRouter } from "./accounts/router.ts";
import { collectionRouter } from "./collection/router.ts";
import { consoleRouter } from "./console/router.ts";
import { previewRouter } from "./console/routers/preview.ts";
import { eventsRouter } from "./events/router.ts";
import { reportsRouter } from "./moderation/router.ts";
import { registryRouter } from "./registry/router.ts";
import { historyRouter, lobbyRouter, roomsRouter } from "./rooms/router.ts";
import { router } from "./trpc.ts";

export const appRouter = router({
  account: accountRouter,
  rooms: roomsRouter,
  lobby: lobbyRouter,
  history: historyRouter,
  collection: collectionRouter,
  events: eventsRouter,
  registry: registryRouter,
  reports: reportsRouter,
  console: consoleRouter,
  preview: previewRouter,
});

export type AppRouter = typeof appRouter;
