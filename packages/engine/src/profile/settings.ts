import type { FlagKnob, Knob, KnobValue, NumberKnob, OptionKnob } from "../catalog/knobs.ts";

/** Holds a game's knobs in named groups. A knob's key is the game's id and the knob's path, joined by dots. */
export type KnobTree = { readonly [name: string]: Knob | KnobTree };

/** Holds the values of a tree of knobs, in the same shape as the tree. */
export type Settings<T> = T extends NumberKnob
  ? number
  : T extends FlagKnob
    ? boolean
    : T extends OptionKnob<infer Option>
      ? Option
      : { readonly [K in keyof T]: Settings<T[K]> };

function isKnob(node: Knob | KnobTree): node is Knob {
  return typeof node.unit === "string";
}

export function flattenKnobs(tree: KnobTree, prefix: string): [key: string, knob: Knob][] {
  return Object.entries(tree).flatMap(([name, node]): [string, Knob][] =>
    isKnob(node) ? [[`${prefix}.${name}`, node]] : flattenKnobs(node, `${prefix}.${name}`),
  );
}

export function readSettings<T extends KnobTree>(
  tree: T,
  prefix: string,
  profile: Readonly<Record<string, KnobValue>>,
): Settings<T> {
  const entries = Object.entries(tree).map(([name, node]) => {
    const key = `${prefix}.${name}`;
    return [name, isKnob(node) ? (profile[key] ?? node.default) : readSettings(node, key, profile)];
  });
  return Object.fromEntries(entries) as Settings<T>;
}
