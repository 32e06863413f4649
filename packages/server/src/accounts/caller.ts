import type { User } from "./roles.ts";

/** The sender of a request. */
export interface Caller {
  readonly address: string;
  /** Reads the session or the API key, so that a change of role or a ban applies from the next call. */
  identify(): Promise<User | null>;
}
