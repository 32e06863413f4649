import type { TunedProduct } from "@boxman/engine";

export const SKILL_GATES = ["power", "angle", "hold"] as const;
export type SkillGate = (typeof SKILL_GATES)[number];

/** Describes how the shooter threw. Each part is from 0 to 1. */
export type SkillInput = Readonly<Record<SkillGate, number>>;

/**
 * Describes the throws that a skill chip rewards. Each bound names one of the chip's `percent` knobs.
 * @example skillThresholds: { power: { min: "softest", max: "hardest" } }
 */
export type SkillThresholds<Knob extends string = string> = Readonly<
  Partial<Record<SkillGate, { readonly min?: Knob; readonly max?: Knob }>>
>;

/** A throw passes a skill chip's gate if that part of it is from `min` to `max`, both of which are from 0 to 1. */
export interface SkillWindow {
  readonly gate: SkillGate;
  readonly min: number;
  readonly max: number;
}

export function skillWindows({ def, knobs }: TunedProduct): SkillWindow[] {
  const bound = (knob: string | undefined, open: number): number => (knob ? (knobs[knob] ?? 0) / 100 : open);
  const windows: SkillWindow[] = [];
  for (const gate of SKILL_GATES) {
    const bounds = def.skillThresholds?.[gate];
    if (bounds) windows.push({ gate, min: bound(bounds.min, 0), max: bound(bounds.max, 1) });
  }
  return windows;
}

export function passesGate({ gate, min, max }: SkillWindow, input: SkillInput): boolean {
  return input[gate] >= min && input[gate] <= max;
}

export function passesEveryGate(product: TunedProduct, input: SkillInput): boolean {
  return skillWindows(product).every((window) => passesGate(window, input));
}
