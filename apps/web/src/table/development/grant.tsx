import { type Card, cardsAt, type SeatView } from "@boxman/engine";
import { type FormEvent, type ReactNode, useState } from "react";
import { kindOf } from "#cards/card-face.tsx";
import { Button } from "#ui/button.tsx";
import { Field, Select } from "#ui/field.tsx";
import { useTable } from "../play/table-context.ts";

function packOf({ id }: Card): string {
  return id.slice(0, id.indexOf("/"));
}

/** Gives the player any product. For a modifier, it also asks which of their cards gets it. */
export function Grant({ seats }: { readonly seats: readonly SeatView[] }): ReactNode {
  const { cards, player, send } = useTable();
  const all = [...cards.values()].filter(({ kind }) => kind !== "rule");
  // List the packs in reverse, because the one being tried loads last and is the most likely choice.
  const packs = [...new Set(all.map(packOf))].reverse();
  const cardsIn = (pack: string | undefined): Card[] =>
    all.filter((card) => packOf(card) === pack).toSorted((a, b) => a.name.localeCompare(b.name));
  const [productId, setProductId] = useState(cardsIn(packs[0])[0]?.id ?? "");
  const owned = seats.filter(({ id, owner }) => (owner ?? id) === player).flatMap(cardsAt);
  const grant = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const host = new FormData(event.currentTarget).get("host");
    void send({ type: "GRANT_PRODUCT", productId, ...(host && { host }) });
  };
  return (
    <form className="grid gap-3" onSubmit={grant}>
      <Field label="Product">
        <div className="flex gap-2">
          <Select className="w-0 flex-1" value={productId} onChange={({ target }) => setProductId(target.value)}>
            {packs.map((pack) => (
              <optgroup key={pack} label={pack}>
                {cardsIn(pack).map((card) => (
                  <option key={card.id} value={card.id}>
                    {card.kind === "permanent" ? card.name : `${card.name} (${kindOf(card)})`}
                  </option>
                ))}
              </optgroup>
            ))}
          </Select>
          <Button type="submit" variant="primary">
            Grant
          </Button>
        </div>
      </Field>
      {cards.get(productId)?.kind === "modifier" && (
        <Field label="Put it on">
          <Select name="host">
            <option value="">The last card that it fits</option>
            {owned.map(({ uid, id, name }) => (
              <option key={uid} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </Field>
      )}
    </form>
  );
}
