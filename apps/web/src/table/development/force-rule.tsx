import type { FormEvent, ReactNode } from "react";
import { Button } from "#ui/button.tsx";
import { Field, Select } from "#ui/field.tsx";
import { useTable } from "../play/table-context.ts";

/** Puts a boss or a house rule in force, without waiting for a run to deal it. */
export function ForceRule(): ReactNode {
  const { environmentRules, send } = useTable();
  // List the rules in reverse, because the pack that is being tried loads last.
  const rules = [...environmentRules.values()].reverse();
  const force = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    void send({ type: "FORCE_RULE", ruleId: new FormData(event.currentTarget).get("rule") as string });
  };
  if (rules.length === 0) return null;
  return (
    <form onSubmit={force}>
      <Field label="Boss or house rule">
        <div className="flex gap-2">
          <Select name="rule" className="w-0 flex-1">
            {rules.map(({ id, def }) => (
              <option key={id} value={id}>
                {def.name}
              </option>
            ))}
          </Select>
          <Button type="submit">Put in force</Button>
        </div>
      </Field>
    </form>
  );
}
