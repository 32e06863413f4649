"use client";

import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { Field, Input } from "./field.tsx";
import { toast } from "./toast.tsx";

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.", "good");
  } catch {
    toast("This browser keeps its clipboard from the page. Select the text and copy it.", "bad");
  }
}

export function CopyField({
  label,
  value,
  hint,
}: {
  readonly label: string;
  readonly value: string;
  readonly hint?: ReactNode;
}): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <div className="flex items-center gap-2">
        <Input
          readOnly
          value={value}
          className="flex-1 font-mono felt:text-sm"
          onFocus={(event) => event.target.select()}
        />
        <Button size="icon" aria-label="Copy" onClick={() => copy(value)}>
          <Copy />
        </Button>
      </div>
    </Field>
  );
}
