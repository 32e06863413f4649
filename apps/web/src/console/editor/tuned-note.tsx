import { formatKnob, type ProductDef } from "@boxman/engine";
import { DEFAULT_PROFILE, settingIn } from "@boxman/server/editing";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWorkspace } from "../workspace/workspace.ts";

/** Names the values that the standard profile puts in the place of a product's defaults, since its card shows those. */
export function TunedNote({ product }: { readonly product: ProductDef }): ReactNode {
  const { fields, href } = useWorkspace();
  const defaults = Object.entries(product.knobs).map(([name, knob]) => [name, knob.default] as const);
  const tuned = [...defaults, ["rarity", product.rarity] as const].flatMap(([name, usual]) => {
    const value = settingIn(fields, DEFAULT_PROFILE, `${product.id}.${name}`) ?? usual;
    const unit = product.knobs[name]?.unit;
    return value === usual ? [] : `${name} to ${unit ? formatKnob(unit, Number(value)) : value}`;
  });
  if (tuned.length === 0) return null;
  return (
    <p className="text-warn">
      The {DEFAULT_PROFILE} profile sets {tuned.join(", ")}, whatever is set here.{" "}
      <Link href={href(`catalog/${product.id}`)} className="underline">
        Change that in the catalog
      </Link>
      .
    </p>
  );
}
