import type { ReactNode } from "react";
import { moment } from "#events/moments.ts";
import { Field, Input, Select, Textarea } from "#ui/field.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { EVERYONE, type Launch } from "./launch-list.tsx";
import { clockReading, instantsAt, viewersZone } from "./local-time.ts";

/** What a designer has filled in about how a draft is to go out. */
export interface PlanForm {
  readonly note: string;
  readonly playerNote: string;
  readonly when: "now" | "later";
  readonly reading: string;
  /** Which of the instants to take, if the clocks have that reading twice. */
  readonly which: number;
  readonly who: "everyone" | "share";
  readonly share: string;
  readonly faultLimit: string;
}

export interface Plan extends Pick<Launch, "note" | "playerNote" | "share" | "faultLimit"> {
  readonly at: number | null;
}

const WHEN = [
  { value: "now", label: "Now" },
  { value: "later", label: "At a time" },
] as const;
const WHO = [
  { value: "everyone", label: "Everyone" },
  { value: "share", label: "A share first" },
] as const;

/** Starts from the draft's last launch, if one has stopped, so that trying again does not go out sooner or wider. */
export function startingForm(last: Launch | undefined): PlanForm {
  const later = last !== undefined && last.dueAt > Date.now();
  const staged = last !== undefined && last.share < EVERYONE;
  const reading = later ? clockReading(last.dueAt) : "";
  return {
    note: last?.note ?? "",
    playerNote: last?.playerNote ?? "",
    when: later ? "later" : "now",
    reading,
    which: Math.max(0, instantsAt(reading).indexOf(last?.dueAt ?? 0)),
    who: staged ? "share" : "everyone",
    share: String(staged ? last.share : 10),
    faultLimit: String(last?.faultLimit ?? 1),
  };
}

export function planOf({
  note,
  playerNote,
  when,
  reading,
  which,
  who,
  share,
  faultLimit,
}: PlanForm): Plan | { problem: string } {
  const instants = instantsAt(reading);
  const at = when === "now" ? null : (instants[which] ?? instants[0]);
  if (at === undefined) return { problem: "The clocks skip that time, as they go forward. Choose another." };
  if (at !== null && at <= Date.now()) return { problem: "That time has passed." };
  const staging = who === "share" ? { share: Number(share), faultLimit: Number(faultLimit) } : undefined;
  return { note, playerNote, at, ...(staging ?? { share: EVERYONE, faultLimit: 1 }) };
}

export function PlanFields({ form, onChange }: { readonly form: PlanForm; onChange(form: PlanForm): void }): ReactNode {
  const set = (change: Partial<PlanForm>): void => onChange({ ...form, ...change });
  const typed = (name: "note" | "playerNote" | "reading" | "share" | "faultLimit") => ({
    value: form[name],
    onChange: ({ target }: { target: { value: string } }) => set({ [name]: target.value }),
  });
  const instants = instantsAt(form.reading);
  return (
    <>
      <Field label="Release note" hint="Only staff see this.">
        <Textarea required rows={2} maxLength={2000} placeholder="What changed, and why" {...typed("note")} />
      </Field>
      <Field label="Words for players" hint="They head the list of changes that players get.">
        <Textarea rows={2} maxLength={2000} placeholder="Optional" {...typed("playerNote")} />
      </Field>
      <Segmented label="When" options={WHEN} value={form.when} onChange={(when) => set({ when })} />
      {form.when === "later" && (
        <Field label="Date and time" hint={`In your time zone, ${viewersZone().replaceAll("_", " ")}.`}>
          <Input type="datetime-local" required {...typed("reading")} />
        </Field>
      )}
      {form.when === "later" && instants.length > 1 && (
        <Field label="That time comes twice, as the clocks go back">
          <Select value={form.which} onChange={({ target }) => set({ which: Number(target.value) })}>
            {instants.map((at, index) => (
              <option key={at} value={index}>
                {moment(at)}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <Segmented label="Who" options={WHO} value={form.who} onChange={(who) => set({ who })} />
      {form.who === "share" && (
        <>
          <Field label="Share of players, in percent">
            <Input type="number" required min={1} max={EVERYONE - 1} {...typed("share")} />
          </Field>
          <Field label="Fault limit" hint="It stops by itself when this many players meet a fault in its new content.">
            <Input type="number" required min={1} max={1000} {...typed("faultLimit")} />
          </Field>
        </>
      )}
    </>
  );
}
