import type { ReactNode } from "react";

/** A group of radio buttons for a form. Its `start` field is the index of the chosen one. */
export function StartingPoints({ points }: { readonly points: readonly { name: string; about: string }[] }): ReactNode {
  return (
    <div role="radiogroup" aria-label="Start from" className="grid gap-2 sm:grid-cols-2">
      {points.map(({ name, about }, index) => (
        <label
          key={name}
          className="flex cursor-pointer items-start gap-2 rounded-control border p-2.5 has-checked:border-accent"
        >
          <input type="radio" name="start" value={index} defaultChecked={index === 0} className="mt-1 accent-accent" />
          <span className="grid">
            <span className="font-medium">{name}</span>
            <span className="text-muted text-xs">{about}</span>
          </span>
        </label>
      ))}
    </div>
  );
}
