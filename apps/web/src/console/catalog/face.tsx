import type { Fields } from "@boxman/server/editing";
import type { ReactNode } from "react";
import { CardArt } from "#cards/card-art.tsx";
import { CardFace, CardText } from "#cards/card-face.tsx";
import { RowIcon } from "../parts/row-name.tsx";
import { cardOf, isProduct, type Row, textOf } from "../workspace/values.ts";

/** Draws the card of a product or a rule as players see it under one profile. */
export function Face({
  row,
  fields,
  profile,
}: {
  readonly row: Row;
  readonly fields: Fields;
  readonly profile: string;
}): ReactNode {
  if (isProduct(row)) return <CardFace card={cardOf(row, fields, profile)} />;
  return (
    <div className="grid w-44 shrink-0 content-start justify-items-center gap-2 rounded-panel border border-bad/50 bg-raised p-4 text-center [&>span]:text-4xl">
      <CardArt art={row.art} className="h-24 w-full rounded-control">
        <RowIcon row={row} />
      </CardArt>
      <p className="font-display text-lg leading-tight [overflow-wrap:anywhere]">{row.name}</p>
      <p className="text-xs [overflow-wrap:anywhere]">
        <CardText text={textOf(row, fields, profile)} />
      </p>
    </div>
  );
}
