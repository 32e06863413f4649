import { type ComponentProps, type ReactNode, useState } from "react";
import { Input } from "#ui/field.tsx";

interface TypedInputProps extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  readonly value: string;
  /** Takes what has been typed so far, and returns false if that is not a valid value. */
  onType(text: string): boolean;
}

/** An input that shows what is typed while it has the focus, and goes back to the last valid value when it loses it. */
export function TypedInput({ value, onType, ...props }: TypedInputProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; valid: boolean }>();
  return (
    <Input
      autoComplete="off"
      {...props}
      value={typed?.text ?? value}
      aria-invalid={typed?.valid === false}
      onBlur={() => setTyped(undefined)}
      onChange={({ target: { value: text } }) => setTyped({ text, valid: onType(text) })}
    />
  );
}

/** Reads a number as people type it, with thousands apart or with its unit's sign. Returns undefined if it is not one. */
export function numberIn(text: string): number | undefined {
  const digits = text
    .replace(/[\s%×x]/gi, "")
    .replace(/,(?=\d{3}(\D|$))/g, "")
    .replace(",", ".");
  return /^(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : undefined;
}
