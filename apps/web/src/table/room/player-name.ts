import { isPlayerName } from "@boxman/engine";
import { api } from "#api/client.ts";
import { prefer, preferences } from "../play/preferences.ts";

const MANNERS = ["Lucky", "Slick", "Velvet", "Midnight", "Hardway", "Golden", "Quiet", "Boxcar", "Easy", "Natural"];
const BEASTS = ["Fox", "Crow", "Otter", "Viper", "Lynx", "Hare", "Moth", "Badger", "Heron", "Jackal"];

function oneOf(words: readonly string[]): string {
  return words[Math.floor(Math.random() * words.length)] as string;
}

/** What to call this visitor: the name that they last sat down under, else their account's if a seat may have it, else a new one. */
export async function playerName(): Promise<string> {
  if (!preferences.get().name) {
    const me = await api.account.me.query();
    const suggested =
      me && me.role !== "guest" && isPlayerName(me.name) ? me.name : `${oneOf(MANNERS)} ${oneOf(BEASTS)}`;
    // They may have typed one meanwhile.
    prefer({ name: preferences.get().name || suggested });
  }
  return preferences.get().name;
}
