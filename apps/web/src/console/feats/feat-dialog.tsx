import type { FeatDef } from "@boxman/engine";
import type { ReactNode } from "react";
import { Field, Input, Select } from "#ui/field.tsx";
import { RowDialog } from "../rows/row-dialog.tsx";

const MEASURES = { runs: "Runs finished", wins: "Runs won", stage: "Stage reached", score: "Score in one run" };

/** Writes what a feat asks of a player. Without a `feat`, it makes a new one. */
export function FeatDialog({ feat, onClose }: { readonly feat?: FeatDef; onClose(): void }): ReactNode {
  const measures = feat?.measure === "events" ? { events: "The events that its file names" } : MEASURES;
  return (
    <RowDialog
      what="feat"
      folder="feats"
      row={feat}
      description="It goes in the draft. Its file can also count events, or ask for one core or mode."
      textHint="Tell players what to do, as in “Win 3 runs.”"
      read={(value) => ({ ...(!feat && { icon: "laurels" }), measure: value("measure"), goal: Number(value("goal")) })}
      onClose={onClose}
    >
      {() => (
        <div className="grid grid-cols-[2fr_1fr] gap-3">
          <Field label="Measure">
            <Select name="measure" defaultValue={feat?.measure}>
              {Object.entries(measures).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </Field>
          <Field label="Goal">
            <Input name="goal" type="number" required min={1} defaultValue={feat?.goal ?? 1} />
          </Field>
        </div>
      )}
    </RowDialog>
  );
}
