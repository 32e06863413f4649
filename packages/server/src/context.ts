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

/** What a procedure or a route is given. */
export interface Context extends Services, Caller {
  /** Throws unless this is a socket with room for another subscription. Gives the way to free that room. */
  admitSubscription(): () => void;
}
