import type { User } from "./accounts/roles.ts";
import type { ConsoleServices } from "./console/services.ts";
import type { Core } from "./core.ts";
import type { RegistryServices } from "./registry/services.ts";

export interface Services extends Core {
  readonly registry: RegistryServices;
  readonly console: ConsoleServices;
}

/** Who is asking. */
export interface Caller {
  readonly address: string;
  /** Reads the session or the API key, so a change of role or a ban holds from the next call. */
  identify(): Promise<User | null>;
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
