import type { Caller } from "./accounts/caller.ts";
import type { ConsoleServices } from "./console/services.ts";
import type { Core } from "./core.ts";
import type { RegistryServices } from "./registry/services.ts";

export interface Services extends Core {
  readonly registry: RegistryServices;
  readonly console: ConsoleServices;
}

/** The socket that a call came on. */
export interface CallSocket {
  /** Throws unless there is room for another subscription. Gives the way to free that room. */
  admitSubscription(): () => void;
  /** Sends JSON as data of the subscription that was opened with this very input. */
  feed(input: unknown): (json: string) => void;
}

/** What a procedure is given. */
export interface Context extends Services, Caller {
  /** Throws for a call over HTTP. */
  socket(): CallSocket;
}
