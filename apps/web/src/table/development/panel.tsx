import type { EngineEvent, Mode, SeatView } from "@boxman/engine";
import { Wrench } from "lucide-react";
import { type FormEvent, type ReactNode, use, useState } from "react";
import { api } from "#api/client.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Field, Input, Select } from "#ui/field.tsx";
import { Popover } from "#ui/popover.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { toast } from "#ui/toast.tsx";
import { reactionsIn } from "../play/reactions.ts";
import { useTable } from "../play/table-context.ts";
import { useLoaded } from "../room/use-loaded.ts";
import { changes } from "./changes.ts";
import { DevPackContext } from "./dev-pack-context.ts";
import { ForceRule } from "./force-rule.tsx";
import { type Forcing, forcingsOf } from "./forcing.ts";
import { Grant } from "./grant.tsx";

const TRACES_SHOWN = 8;
const MODES: readonly { value: Mode; label: string }[] = [
  { value: "free", label: "Free play" },
  { value: "run", label: "Run" },
];

function Force({ forcing: { label, example, item, action } }: { readonly forcing: Forcing }): ReactNode {
  const { send } = useTable();
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const force = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const items = text.split(/[\s,]+/).filter(Boolean);
    const sound = items.length > 0 && items.every((each) => item.test(each));
    setError(sound ? undefined : `Write a list such as ${example}.`);
    if (sound && (await send(action(items)))) toast(`${label}: ${items.join(", ")}.`, "good");
  };
  return (
    <form onSubmit={force}>
      <Field label={label} error={error}>
        <div className="flex gap-2">
          <Input
            className="w-0 flex-1"
            placeholder={example}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <Button type="submit">
            Force <span className="sr-only">{label}</span>
          </Button>
        </div>
      </Field>
    </form>
  );
}

function Traces(): ReactNode {
  const { recent, nameOf } = useTable();
  const events = recent as readonly EngineEvent[];
  const traced = events.filter((event) => event.type === "TRACE" || event.type === "REACTED").slice(-TRACES_SHOWN);
  const text = traced.toReversed().map((event) => {
    if (event.type === "REACTED") {
      const [reaction] = reactionsIn(events.slice(events.indexOf(event)), nameOf);
      return ["reaction", `  ${nameOf(event.product)}`, reaction?.note && `    ${reaction.note}`]
        .filter(Boolean)
        .join("\n");
    }
    const { hook, steps } = event;
    const lines = steps.flatMap(({ product, copied, before, after }) => [
      `  ${nameOf(product)}${copied ? `, as ${nameOf(copied)}` : ""}`,
      ...changes(before, after).map((change) => `    ${change}`),
    ]);
    return [hook, ...lines].join("\n");
  });
  return (
    <section aria-label="Folds" className="grid gap-1.5">
      <h2 className="font-medium text-sm">Trace, latest first</h2>
      <pre className="well wrap-anywhere whitespace-pre-wrap p-2 font-mono text-xs">
        {text.join("\n") || "No product has changed anything yet."}
      </pre>
    </section>
  );
}

function Faults(): ReactNode {
  const { recent, room } = useTable();
  const benchings = recent.filter(({ type }) => type === "BENCHED").length;
  const { value: faults = [] } = useLoaded(`${room.id} ${benchings}`, () => api.registry.devPack.faults.query());
  return faults.map(({ productId, hook, code, message }) => (
    <p key={productId} className="wrap-anywhere rounded-control border border-bad/50 bg-canvas p-2 text-xs">
      <b className="text-bad">{productId}</b> was benched in {hook} ({code}): {message}
    </p>
  ));
}

/** Lets the player of a trial or development table grant products, force random outcomes and read the trace. */
export function DevelopmentPanel({ seats }: { readonly seats: readonly SeatView[] }): ReactNode {
  const { room, player } = useTable();
  const devPack = use(DevPackContext);
  const restart = (mode: Mode): void => {
    api.registry.devPack.restart.mutate({ mode }).catch((error: Error) => toast(error.message, "bad"));
  };
  if (player === null) return null;
  return (
    <Popover
      label="Workbench"
      trigger={
        <Button size="sm" variant="primary">
          <Wrench /> <span className="max-sm:sr-only">Workbench</span>
        </Button>
      }
    >
      <div className="grid w-88 max-w-full grid-cols-1 gap-3">
        {devPack && <Segmented label="Mode" options={MODES} value={room.mode} onChange={restart} />}
        {devPack && devPack.modes.length > 0 && (
          <Field label="The pack’s modes">
            <Select value={room.modeName ? room.mode : "run"} onChange={(event) => restart(event.target.value as Mode)}>
              <option value="run">None</option>
              {devPack.modes.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          </Field>
        )}
        <Grant seats={seats} />
        {room.mode !== "free" && <ForceRule />}
        {forcingsOf(room.game).map((forcing) => (
          <Force key={forcing.label} forcing={forcing} />
        ))}
        {devPack && (
          <LinkButton href="/dev/builder" target="builder" prefetch={false}>
            Open the builder
          </LinkButton>
        )}
        {devPack && <Faults />}
        <Traces />
      </div>
    </Popover>
  );
}
