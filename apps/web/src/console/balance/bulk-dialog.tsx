import { type ReactNode, useState } from "react";
import { Field, Input, Select } from "#ui/field.tsx";
import { FormDialog } from "../parts/controls.tsx";
import { counted } from "../parts/format.ts";
import { useWorkspace } from "../workspace/workspace.ts";
import { type Cell, calculate, OPERATIONS } from "./cells.ts";
import { ValueChanges } from "./value-changes.tsx";

export function BulkDialog({ cells, onClose }: { readonly cells: readonly Cell[]; onClose(): void }): ReactNode {
  const { fields, set } = useWorkspace();
  const [operation, setOperation] = useState<keyof typeof OPERATIONS>("scale");
  const [amount, setAmount] = useState("");
  const outcome = amount === "" ? { changes: {} } : calculate(cells, fields, operation, Number(amount));
  const changes = "changes" in outcome ? outcome.changes : {};
  return (
    <FormDialog
      title="Bulk change"
      description={`For the numbers among ${counted(cells.length, "selected cell")}.`}
      action="Apply"
      disabled={Object.keys(changes).length === 0}
      onSubmit={() => set(changes)}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <Field label="Operation">
          <Select value={operation} onChange={(event) => setOperation(event.target.value as typeof operation)}>
            {Object.entries(OPERATIONS).map(([name, { label }]) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
        <Field label="Amount" error={"problem" in outcome && outcome.problem}>
          <Input
            type="number"
            step="any"
            placeholder="-10"
            value={amount}
            onChange={(event) => setAmount(event.target.value)}
          />
        </Field>
      </div>
      <ValueChanges changes={changes} />
    </FormDialog>
  );
}
