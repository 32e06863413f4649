import type { EventEmitter } from "node:events";

/** Announces what staff should hear of even when they are not at the console. Each is emitted once, after its commit. */
export type Notices = EventEmitter<{
  /** Someone, whose id is `by`, has asked for a draft to be reviewed. */
  review: [{ readonly draft: string; readonly name: string; readonly by: string }];
  /** A schedule or a rollout has stopped, and nobody asked for that. */
  stopped: [
    { readonly launch: string; readonly name: string; readonly authorId: string | null; readonly reason: string },
  ];
}>;
