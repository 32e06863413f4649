import { ChevronDown } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { Outputs } from "#api/client.ts";
import { ModeFace } from "#cards/mode-face.tsx";
import { wordsOf } from "#games/words.ts";
import { openTable, type TableChoice } from "#table/room/open-table.ts";
import { usePlayerName } from "#table/room/player-name.ts";
import { capitalised } from "#table/shell/table-title.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox, Field, Input, Select } from "#ui/field.tsx";
import { Segmented } from "#ui/segmented.tsx";
import { Problem } from "#ui/states.tsx";
import { useTask } from "#ui/use-task.ts";
import { ModeChooser } from "./mode-chooser.tsx";
import { aboutProfile, byDifficulty, usualProfile } from "./profiles.ts";

type Options = Outputs["rooms"]["options"];

function Row({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    <div className="grid items-center gap-x-3 gap-y-1 sm:grid-cols-[3.5rem_1fr]">
      <span aria-hidden className="caption text-ivory">
        {label}
      </span>
      {children}
    </div>
  );
}

interface OptionFieldProps {
  readonly label: string;
  readonly hint: string | undefined;
  readonly values: readonly string[];
  readonly value: string;
  readonly onChange: (value: string) => void;
}

function OptionField({ label, hint, values, value, onChange }: OptionFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <Select value={value} onChange={(event) => onChange(event.target.value)}>
        {values.map((each) => (
          <option key={each} value={each}>
            {capitalised(each)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

interface StartFormProps {
  readonly options: Options;
  readonly game: Options["games"][number];
  readonly onGame: (id: string) => void;
}

export function StartForm({ options, game, onGame }: StartFormProps): ReactNode {
  const [profile, setProfile] = useState(usualProfile(options.profiles));
  const [wantedMode, setMode] = useState("run");
  const [wantedRules, setRules] = useState("");
  const [seed, setSeed] = useState("");
  const [listed, setListed] = useState(false);
  const [name, setName] = usePlayerName();
  const router = useRouter();
  const task = useTask();
  const rules = game.ruleSets.includes(wantedRules) ? wantedRules : (game.ruleSets[0] as string);
  const modes = options.modes.filter((mode) => mode.game === game.id);
  const chosen = modes.find(({ id }) => id === wantedMode);
  const start = (mode: TableChoice["mode"]) => async (): Promise<void> => {
    const visibility = listed ? "public" : "invite";
    const table = { game: game.id, mode, profile: chosen ? undefined : profile, rules, visibility } as const;
    router.push(await openTable({ ...table, seed: seed.trim() || undefined }));
  };
  return (
    <form aria-label="New table" className="grid gap-2.5" onSubmit={task.handler(start(chosen?.id ?? "run"))}>
      <Row label="Game">
        <Segmented
          label="Game"
          options={options.games.map(({ id }) => ({ value: id, label: capitalised(id) }))}
          value={game.id}
          onChange={onGame}
        />
      </Row>
      {modes.length > 0 && (
        <Row label="Mode">
          <ModeChooser game={game.id} seeded={seed.trim() !== ""} value={chosen} onChange={setMode} />
        </Row>
      )}
      {chosen && <ModeFace mode={chosen} />}
      <div className="mt-1 flex gap-3">
        <Button type="submit" variant="primary" size="lg" className="flex-1" aria-disabled={task.busy}>
          Start a run
        </Button>
        {!chosen && (
          <Button size="lg" className="px-5! text-lg!" aria-disabled={task.busy} onClick={task.handler(start("free"))}>
            Free play
          </Button>
        )}
      </div>
      <Problem>{task.error}</Problem>
      <details className="group">
        <summary className="flex w-fit cursor-pointer list-none items-center gap-1 rounded py-1.5 text-sm">
          Difficulty and more <ChevronDown className="size-4 group-open:rotate-180" />
        </summary>
        <div className="plate mt-1 grid grid-cols-2 gap-3 p-3">
          {!chosen && (
            <OptionField
              label="Difficulty"
              hint={aboutProfile(profile)}
              values={byDifficulty(options.profiles)}
              value={profile}
              onChange={setProfile}
            />
          )}
          <OptionField
            label="Rules"
            hint={wordsOf(game.id).rules[rules]}
            values={game.ruleSets}
            value={rules}
            onChange={setRules}
          />
          <Field label="Your name">
            <Input
              maxLength={32}
              autoComplete="nickname"
              placeholder="Any will do"
              value={name}
              onChange={(event) => setName(event.target.value)}
            />
          </Field>
          <Field label="Seed" hint="A run from a chosen seed is unranked.">
            <Input maxLength={64} placeholder="Random" value={seed} onChange={(event) => setSeed(event.target.value)} />
          </Field>
          <Checkbox
            className="col-span-2"
            label="List the table in the lobby, for anyone to join"
            checked={listed}
            onChange={(event) => setListed(event.target.checked)}
          />
        </div>
      </details>
    </form>
  );
}
