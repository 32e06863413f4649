import { isRecord, type Json, type JsonObject, NUMBER_UNITS } from "@boxman/engine";
import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "#ui/button.tsx";
import { Field, Input } from "#ui/field.tsx";
import { firstClick, Picker } from "../parts/controls.tsx";
import { Section } from "../parts/page.tsx";
import type { GameInfo } from "../workspace/workspace.ts";
import { type Schema, SchemaFields, sampleOf, ValueInput, withField } from "./schema-fields.tsx";

const NUMBER: Schema = { type: "number" };
const KNOB: Schema = {
  properties: { unit: { type: "string", enum: NUMBER_UNITS }, default: NUMBER, min: NUMBER, max: NUMBER },
  required: ["unit", "default", "min", "max"],
};

/** Parses a rule's file. Returns undefined unless it has enough of a rule's shape to be shown as a form. */
export function ruleIn(text: string): JsonObject | undefined {
  try {
    const rule: unknown = JSON.parse(text);
    const objects = (value: unknown): boolean => isRecord(value) && Object.values(value).every(isRecord);
    return isRecord(rule) && Array.isArray(rule.effects) && objects(rule.effects) && objects(rule.knobs ?? {})
      ? (rule as JsonObject)
      : undefined;
  } catch {
    return undefined;
  }
}

/** Lists the kinds of effect in a union schema. Each is named by the constant field that tells it from the others. */
function effectKinds(union: Schema): { name: string; field: string; schema: Schema }[] {
  return (union.oneOf ?? union.anyOf ?? [union]).map((schema) => {
    const [field = "", tag] =
      Object.entries(schema.properties ?? {}).find(([, each]) => each.const !== undefined) ?? [];
    return { name: String(tag?.const ?? "effect"), field, schema };
  });
}

function Line({
  label,
  onRemove,
  children,
}: {
  readonly label: string;
  onRemove(): void;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <li className="flex items-start gap-2 px-4 py-2">
      <div className="flex flex-1 flex-wrap items-center gap-x-3 gap-y-2">{children}</div>
      <Button variant="ghost" size="icon" aria-label={`Remove ${label}`} onClick={firstClick(onRemove)}>
        <X />
      </Button>
    </li>
  );
}

interface RuleFormProps {
  readonly game: GameInfo;
  readonly rule: JsonObject;
  /** If this is left out, the rule is read-only. */
  onChange?(text: string): void;
}

export function RuleForm({ game, rule, onChange }: RuleFormProps): ReactNode {
  const put = (name: string, value: Json | undefined): void =>
    onChange?.(`${JSON.stringify(withField(rule, name, value), null, 2)}\n`);
  const effects = rule.effects as JsonObject[];
  const knobs = Object.entries((rule.knobs ?? {}) as Record<string, JsonObject>);
  const kinds = effectKinds(game.ruleEffect as Schema);
  const sample = (name: string | undefined): Json =>
    sampleOf(kinds.find((kind) => kind.name === name)?.schema ?? {}, game.suggestions);
  const putKnobs = (entries: [string, Json][]): void => put("knobs", Object.fromEntries(entries));
  const isTaken = (name: string): boolean => knobs.some(([other]) => other === name);
  const freeName = (number = knobs.length + 1): string =>
    isTaken(`knob${number}`) ? freeName(number + 1) : `knob${number}`;
  const input = (name: string, type = "text"): ReactNode => (
    <Input
      type={type}
      placeholder={type === "number" ? "1" : undefined}
      value={String(rule[name] ?? "")}
      onChange={({ target: { value } }) =>
        put(name, value === "" ? undefined : type === "number" ? Number(value) : value)
      }
    />
  );
  return (
    <fieldset disabled={!onChange} className="grid min-w-0 grid-cols-1 gap-4 p-4">
      <div className="grid grid-cols-2 items-end gap-3">
        <Field label="Name">{input("name")}</Field>
        <Field label="Icon, by its name at game-icons.net">{input("icon")}</Field>
        <Field label="Text" hint="{name} shows the value of a knob." className="col-span-2">
          {input("text")}
        </Field>
        <Field label="Cost against the director’s budget">{input("cost", "number")}</Field>
        <Field label={`First ${game.stage} at which it is dealt`}>{input("from", "number")}</Field>
      </div>
      <Section
        title="Effects"
        about="Write {name} for a number to take it from a knob."
        actions={
          <Button size="sm" onClick={() => put("effects", [...effects, sample(kinds[0]?.name)])}>
            <Plus /> Add an effect
          </Button>
        }
        flush
      >
        <ul className="divide-y">
          {effects.map((effect, index) => {
            const label = `Effect ${index + 1}`;
            const kind = kinds.find(({ field, name }) => !field || effect[field] === name);
            const replace = (changed: Json): void => put("effects", (effects as Json[]).with(index, changed));
            return (
              <Line key={label} label={label} onRemove={() => put("effects", effects.toSpliced(index, 1))}>
                <Picker
                  label={`${label} kind`}
                  options={kinds.map(({ name }) => name)}
                  value={kind?.name ?? ""}
                  onChange={(name) => replace(sample(name))}
                />
                <SchemaFields
                  of={label}
                  schema={kind?.schema ?? {}}
                  value={effect}
                  suggestions={game.suggestions}
                  numbers={knobs.map(([name]) => `{${name}}`)}
                  onChange={replace}
                />
              </Line>
            );
          })}
        </ul>
      </Section>
      <Section
        title="Knobs"
        about="The numbers that a profile can tune."
        actions={
          <Button
            size="sm"
            onClick={() => putKnobs([...knobs, [freeName(), { unit: "count", default: 1, min: 0, max: 10 }]])}
          >
            <Plus /> Add a knob
          </Button>
        }
        flush
      >
        <ul className="divide-y">
          {knobs.map(([name, knob], index) => {
            const label = `Knob ${index + 1}`;
            const replace = (entry: [string, Json]): void => putKnobs((knobs as [string, Json][]).with(index, entry));
            return (
              <Line key={label} label={label} onRemove={() => putKnobs(knobs.toSpliced(index, 1))}>
                <ValueInput
                  label={`${label} name`}
                  schema={{ type: "string" }}
                  suggested={[]}
                  value={name}
                  onChange={(renamed) => renamed && !isTaken(String(renamed)) && replace([String(renamed), knob])}
                />
                <SchemaFields
                  of={label}
                  schema={KNOB}
                  value={knob}
                  suggestions={{}}
                  onChange={(changed) => replace([name, changed])}
                />
              </Line>
            );
          })}
        </ul>
      </Section>
    </fieldset>
  );
}
