import type { CrapsEvent, CrapsView } from "@boxman/craps";
import { money } from "#table/pieces/money.ts";
import type { News } from "#table/play/engine-news.ts";
import type { Change } from "#table/play/game-screen.ts";
import { ENDINGS } from "../run/endings.ts";
import { shooterName } from "../seats/shooters.ts";
import { featuredBettor } from "../use-craps.ts";

export function announce({ view, events }: Change<CrapsView>): string[] {
  const featured = featuredBettor(view)?.id;
  const thrown = events.some(({ type }) => type === "ROLLED");
  return (events as readonly CrapsEvent[]).flatMap((event) => {
    switch (event.type) {
      case "ROLLED":
        return event.call;
      case "SETTLED":
        return event.player === featured ? event.line : [];
      case "POSTING": {
        if (thrown || event.cause !== "stake" || event.player !== featured) return [];
        return `${money(-event.amount)} on ${view.bets.find(({ id }) => id === event.subject)?.name}.`;
      }
      case "LEVELLED":
        return `${event.name} is at level ${event.level}.`;
      case "SHOOTER_CHANGED":
        return `${shooterName(view, event.shooter)} has the dice.`;
      case "BLIND_CLEARED":
        return `Ante ${event.ante} is cleared.`;
      case "BLIND_STARTED": {
        const boss = view.run?.boss;
        return `The target of ante ${event.ante} is ${money(event.target)}.${boss ? ` The boss is ${boss.name}: ${boss.text}` : ""}`;
      }
      case "RUN_ENDED":
        return `${ENDINGS[event.ended].reason} The score is ${money(event.score)}.`;
      default:
        return [];
    }
  });
}

/** Tells of a level that a friend has bought, since the whole table shares the few that there are. */
export function levelNews({ view, events, player }: Change<CrapsView>): News[] {
  return (events as readonly CrapsEvent[]).flatMap((event) => {
    if (event.type !== "POSTING" || event.cause !== "level" || player === null || event.player === player) return [];
    const name = view.bets.find(({ id }) => id === event.subject)?.name;
    return { text: `${event.player} raised ${name} for the whole table.`, shown: true };
  });
}
