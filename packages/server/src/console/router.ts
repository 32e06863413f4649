import { boardsRouter } from "../events/router.ts";
import { moderationRouter } from "../moderation/router.ts";
import { router } from "../trpc.ts";
import { catalogRouter } from "./routers/catalog.ts";
import { draftsRouter } from "./routers/drafts.ts";
import { editorRouter } from "./routers/editor.ts";
import { insightsRouter } from "./routers/insights.ts";
import { labRouter } from "./routers/lab.ts";
import { launchesRouter } from "./routers/launches.ts";
import { packsRouter } from "./routers/packs.ts";
import { peopleRouter } from "./routers/people.ts";
import { releasesRouter } from "./routers/releases.ts";
import { reviewRouter } from "./routers/review.ts";

export const consoleRouter = router({
  catalog: catalogRouter,
  drafts: draftsRouter,
  editor: editorRouter,
  lab: labRouter,
  review: reviewRouter,
  launches: launchesRouter,
  releases: releasesRouter,
  boards: boardsRouter,
  packs: packsRouter,
  insights: insightsRouter,
  people: peopleRouter,
  moderation: moderationRouter,
});
