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
  /** Counts a new subscription, or throws if there are too many. Returns a function to call when it ends. */
  admitSubscription(): () => void;
}

/** The context that every tRPC procedure is given. */
export interface Context extends Services, Caller {
  /** Returns the socket that the call came on, or throws if it came over HTTP. */
  socket(): CallSocket;
}
