import { BoxmanError } from "@boxman/engine";

/** Each role may do everything that the roles before it may. */
export const ROLES = ["guest", "player", "editor", "designer", "admin"] as const;
export type Role = (typeof ROLES)[number];

/** The lowest role that may call a procedure or a route. */
export type Access = Role | "anyone";

export interface User {
  readonly id: string;
  readonly name: string;
  readonly email: string;
  readonly role: Role;
  /** The id of the session or API key that the request came with. */
  readonly credential: string;
}

export function hasRole(user: User | null, least: Role): boolean {
  return user !== null && ROLES.indexOf(user.role) >= ROLES.indexOf(least);
}

/** Says whether a role may open the console. */
export function isStaff(role: Role): boolean {
  return ROLES.indexOf(role) > ROLES.indexOf("player");
}

export function requireRole(user: User | null, least: Role): User {
  if (!user) throw new BoxmanError("UNAUTHENTICATED", "Sign in first.");
  if (hasRole(user, least)) return user;
  throw new BoxmanError("FORBIDDEN", least === "player" ? "Sign up first." : `That needs the ${least} role.`);
}

export function banned(reason?: string | null): BoxmanError {
  return new BoxmanError("BANNED", reason ? `This account is banned: ${reason}` : "This account is banned.");
}
