import { shownMemory } from "../catalog/card-text.ts";
import { copyOf } from "../json.ts";
import { mapCopies, mapLoadout, type Owned } from "../ownership/owned.ts";
import type { Content } from "../profile/content.ts";
import type { Choice, PublicState, Seat, TableCore } from "./state.ts";

/** Returns the public fields that every game's state has, except the seats. A game's `publicState` adds its own. */
export function publicCore(state: TableCore): Omit<PublicState, "seats"> {
  const { ruleSet, host, nextUid, benched, expired = [], ranked, rig } = state;
  return { ruleSet, host, nextUid, benched, expired, ranked, rig: rig && {} };
}

/** Returns the public fields of a seat. It leaves out financial positions, which a game must make public itself. */
export function publicSeat(content: Content, { id, role, owner, ledger, loadout, holdings, choice }: Seat): Seat {
  // A product may remember something that its card does not show, such as a number that it has drawn.
  const shown = (item: Owned): Owned =>
    item.memory === null ? item : copyOf(item, { memory: shownMemory(content.product(item.id).def, item.memory) });
  return {
    id,
    role,
    owner,
    ledger: { balance: ledger.balance, positions: [] },
    loadout: mapLoadout(loadout, shown),
    holdings: { items: mapCopies(holdings.items, shown), capacity: holdings.capacity },
    choice: choice && publicChoice(choice),
  };
}

/** Leaves out the commands behind a product's options, since they may hold a result that it has drawn in secret. */
function publicChoice(choice: Choice): Choice {
  const options = choice.options.map((option) =>
    option.action.commands ? copyOf(option, { action: copyOf(option.action, { commands: [] }) }) : option,
  );
  return copyOf(choice, { options });
}
