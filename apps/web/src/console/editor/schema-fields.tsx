import type { Json, JsonObject } from "@boxman/engine";
import { type ReactNode, useId, useState } from "react";
import { Checkbox, Input, Select } from "#ui/field.tsx";
import type { GameInfo } from "../workspace/workspace.ts";

/** The part of JSON Schema that a form can be drawn from. */
export interface Schema {
  readonly type?: string;
  readonly const?: Json;
  readonly default?: Json;
  readonly enum?: readonly Json[];
  readonly minimum?: number;
  readonly items?: Schema;
  readonly prefixItems?: readonly Schema[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly oneOf?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
}

type Suggestions = GameInfo["suggestions"];

/** Returns a starting value that fits a schema. */
export function sampleOf(schema: Schema, suggestions: Suggestions, name = ""): Json {
  const known = schema.const ?? schema.default ?? schema.enum?.[0];
  if (known !== undefined) return known;
  const [variant] = schema.anyOf ?? schema.oneOf ?? [];
  if (variant) return sampleOf(variant, suggestions, name);
  if (schema.type === "string") return suggestions[name]?.[0] ?? "";
  if (schema.type === "boolean") return true;
  if (schema.type === "array")
    return (schema.prefixItems ?? [schema.items ?? {}]).map((item) => sampleOf(item, suggestions, name));
  if (schema.type !== "object") return schema.type ? Math.max(1, schema.minimum ?? 1) : 10;
  return Object.fromEntries(
    (schema.required ?? []).map((field) => [field, sampleOf(schema.properties?.[field] ?? {}, suggestions, field)]),
  );
}

function toText(value: Json | undefined): string {
  if (Array.isArray(value) && value.every((item) => typeof item !== "object")) return value.join(", ");
  return typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

/**
 * Parses a field's text. Text that does not fit the schema is returned unchanged, so that the validator explains it.
 */
function fromText(schema: Schema, text: string): Json | undefined {
  const written = text.trim();
  if (written === "") return undefined;
  if (schema.type === "string") return written;
  if (schema.type === "array" && !written.startsWith("[")) {
    // People write a pair of dice as 3-4, 3+4, 3/4 or 34 too.
    const isPair = schema.prefixItems?.length === 2 && schema.prefixItems.every(({ type }) => type === "integer");
    const pair = isPair ? (/^(\d+)\s*[-–+/]\s*(\d+)$/.exec(written) ?? /^(\d)(\d)$/.exec(written)) : null;
    return (pair?.slice(1) ?? written.split(/[\s,]+/)).flatMap(
      (item, index) => fromText(schema.prefixItems?.[index] ?? schema.items ?? {}, item) ?? [],
    );
  }
  try {
    return JSON.parse(written);
  } catch {
    return written;
  }
}

interface ValueInputProps {
  readonly label: string;
  readonly schema: Schema;
  readonly value: Json | undefined;
  readonly optional?: boolean;
  readonly suggested?: readonly string[];
  onChange(value: Json | undefined): void;
}

export function ValueInput({ label, schema, value, optional, suggested, onChange }: ValueInputProps): ReactNode {
  const list = useId();
  // While the input has the focus, show exactly what was typed, because it may not be a complete value yet.
  const [typed, setTyped] = useState<string>();
  if (schema.type === "boolean") {
    return (
      <Checkbox
        label={<span className="sr-only">{label}</span>}
        checked={value === true}
        onChange={(event) => onChange(event.target.checked)}
      />
    );
  }
  if (schema.enum) {
    return (
      <Select
        aria-label={label}
        value={toText(value)}
        onChange={(event) => onChange(fromText(schema, event.target.value))}
      >
        {optional && <option value="">{toText(schema.default) || "any"}</option>}
        {schema.enum.map(toText).map((option) => (
          <option key={option}>{option}</option>
        ))}
      </Select>
    );
  }
  return (
    <>
      <Input
        aria-label={label}
        list={list}
        className={suggested ? "w-28" : "w-16"}
        placeholder={optional ? "any" : undefined}
        value={typed ?? toText(value)}
        onBlur={() => setTyped(undefined)}
        onChange={(event) => {
          setTyped(event.target.value);
          onChange(fromText(schema, event.target.value));
        }}
      />
      <datalist id={list}>
        {suggested?.map((option) => (
          <option key={option} value={option} />
        ))}
      </datalist>
    </>
  );
}

interface SchemaFieldsProps {
  /** The start of each field's label, such as "Step 2". */
  readonly of: string;
  readonly schema: Schema;
  readonly value: JsonObject;
  readonly suggestions: Suggestions;
  /** Suggestions to offer in every field that takes a whole number. */
  readonly numbers?: readonly string[];
  onChange(value: JsonObject): void;
}

/** Draws an input for each property of an object's schema. */
export function SchemaFields({ of, schema, value, suggestions, numbers, onChange }: SchemaFieldsProps): ReactNode {
  return Object.entries(schema.properties ?? {})
    .filter(([, field]) => field.const === undefined)
    .map(([name, field]) => (
      <span key={name} className="inline-flex items-center gap-1.5">
        <span aria-hidden className="text-muted text-xs">
          {name}
        </span>
        <ValueInput
          label={`${of} ${name}`}
          schema={field}
          value={value[name]}
          optional={!schema.required?.includes(name)}
          suggested={suggestions[name] ?? (field.type === "integer" ? numbers : undefined)}
          onChange={(changed) => onChange(withField(value, name, changed))}
        />
      </span>
    ));
}

export function withField(object: JsonObject, name: string, value: Json | undefined): JsonObject {
  return Object.fromEntries(
    Object.entries({ ...object, [name]: value }).filter((entry): entry is [string, Json] => entry[1] !== undefined),
  );
}
