import Link from "next/link";
import type { ReactNode } from "react";
import { CardIcon } from "#cards/card-art.tsx";
import { isProduct, type Row } from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";

export function RowIcon({ row }: { readonly row: Row | undefined }): ReactNode {
  const product = row && isProduct(row);
  return (
    <span className="flex text-base" style={{ color: `var(--${product ? row.rarity : "muted"})` }}>
      <CardIcon card={row} otherwise={product ? "token" : "scroll-unfurled"} />
    </span>
  );
}

/** Shows a product's name as a link to its page, or just its id if it is not in the catalog. */
export function RowName({ id }: { readonly id: string }): ReactNode {
  const { catalog, href } = useWorkspace();
  const row = catalog.rows.get(id);
  if (!row) return <span className="whitespace-nowrap font-mono text-xs">{id}</span>;
  return (
    <Link
      href={href(`catalog/${id}`)}
      prefetch={false}
      className="inline-flex min-h-6 items-center gap-2 whitespace-nowrap align-middle font-medium"
    >
      <RowIcon row={row} />
      {row.name}
    </Link>
  );
}
