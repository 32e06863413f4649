import { shownMemory } from "../catalog/card-text.ts";
import { copyOf } from "../json.ts";
import { mapCopies, mapLoadout, type Owned } from "../ownership/owned.ts";
import type { Content } from "../profile/content.ts";
import type { Choice, PublicState, Seat, TableCore } from "./state.ts";

/** Returns the public fields that every game's state has, except the seats. A game's `publicState` adds its own. */
export function publicCore(state: TableCore): Omit<PublicState, "seats"> {
  const { ruleSet, host, nextUid, benched, locked, expired = [], ranked, rig } = state;
  const core = { ruleSet, host, nextUid, benched, expired, ranked, rig: rig && {} };
  return locked ? Object.assign(core, { locked }) : core;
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

/** Leaves out what lies behind a product's options, since it may hold a result that the product has drawn in secret. */
function publicChoice(choice: Choice): Choice {
  const options = choice.options.map((option) => {
    if (!option.action.commands) return option;
    const { origin: _secret, ...action } = option.action;
    return copyOf(option, { action: copyOf(action, { commands: [] }) });
  });
  return copyOf(choice, { options });
}
