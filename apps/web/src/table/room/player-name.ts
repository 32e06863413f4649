import { isPlayerName } from "@boxman/engine";
import { useEffect } from "react";
import { api, type Outputs } from "#api/client.ts";
import { Store, useStore } from "#ui/store.ts";
import { prefer, preferences } from "../play/preferences.ts";

const ADJECTIVES = ["Lucky", "Slick", "Velvet", "Midnight", "Hardway", "Golden", "Quiet", "Boxcar", "Easy", "Natural"];
const ANIMALS = ["Fox", "Crow", "Otter", "Viper", "Lynx", "Hare", "Moth", "Badger", "Heron", "Jackal"];

/**
 * Holds who is using this page: an account's id, or "guest" for anyone else. It is null until the server has answered.
 */
const visitor = new Store<string | null>(null);

function oneOf(words: readonly string[]): string {
  return words[Math.floor(Math.random() * words.length)] as string;
}

/** Returns the account that is signed in, if any, and forgets a saved name that belongs to someone else. */
async function identify(): Promise<Outputs["account"]["me"]> {
  const me = await api.account.me.query();
  const account = me?.role === "guest" ? null : me;
  const nameOwner = account?.id ?? "guest";
  const saved = preferences.get();
  prefer({ name: (saved.nameOwner ?? nameOwner) === nameOwner ? saved.name : "", nameOwner });
  visitor.set(nameOwner);
  return account;
}

/**
 * Returns the name for this visitor's next seat. That is the name they last chose, or else their account's name if a
 * seat may have it, or else a random one.
 */
export async function playerName(): Promise<string> {
  const account = await identify();
  const suggested = account && isPlayerName(account.name) ? account.name : `${oneOf(ADJECTIVES)} ${oneOf(ANIMALS)}`;
  const name = preferences.get().name.trim() || suggested;
  prefer({ name });
  return name;
}

/** Returns the value and the change handler of a "Your name" field. The field never shows someone else's name. */
export function usePlayerName(): [name: string, setName: (name: string) => void] {
  const { name, nameOwner } = useStore(preferences);
  const current = useStore(visitor);
  // If this fails, `playerName` asks again when the form is sent, and the form shows that failure.
  useEffect(() => void identify().catch(() => {}), []);
  return [nameOwner === current ? name : "", (typed) => prefer({ name: typed, nameOwner: current })];
}
