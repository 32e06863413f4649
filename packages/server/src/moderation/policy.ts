import { BoxmanError } from "@boxman/engine";
import { audit } from "../accounts/audit.ts";
import type { Database } from "../database/store.ts";

/** The switches that an admin sets in the console, as they are on a new server. */
export const DEFAULT_POLICY = { signUps: true, guestPlay: true, staffNeedSecondFactor: false };

export type Policy = typeof DEFAULT_POLICY;

export const SWITCHES = Object.keys(DEFAULT_POLICY) as (keyof Policy)[];

const CLOSED = {
  signUps: ["SIGN_UPS_CLOSED", "This server is not taking new accounts just now."],
  guestPlay: ["GUEST_PLAY_CLOSED", "This server has closed guest play. Sign in first."],
} as const;

const keyOf = (name: keyof Policy): string => `policy.${name}`;

/** Reads the database every time, so that a switch holds at once on every process. */
export async function readPolicy(db: Database): Promise<Policy> {
  const rows = await db.setting.findMany({ where: { key: { in: SWITCHES.map(keyOf) } } });
  const policy = { ...DEFAULT_POLICY };
  for (const name of SWITCHES) {
    const stored = rows.find(({ key }) => key === keyOf(name));
    if (stored) policy[name] = stored.value === "true";
  }
  return policy;
}

export async function setPolicy(db: Database, actorId: string, name: keyof Policy, on: boolean): Promise<void> {
  const [key, value] = [keyOf(name), String(on)];
  await db.$transaction(async (tx) => {
    await tx.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
    await audit(tx, actorId, "moderation.switch", name, { to: on ? "on" : "off" });
  });
}

export async function requireOpen(db: Database, name: keyof typeof CLOSED): Promise<void> {
  if (!(await readPolicy(db))[name]) throw new BoxmanError(CLOSED[name][0], CLOSED[name][1]);
}
