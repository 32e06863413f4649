import type { ModeDef } from "@boxman/engine";
import { consolePack, DEFAULT_PROFILE } from "@boxman/server/editing";
import type { ReactNode } from "react";
import { Field, Select } from "#ui/field.tsx";
import { waysToPlay } from "../parts/scope.tsx";
import { writtenIn } from "../rows/row-file.ts";
import { useWorkspace } from "../workspace/workspace.ts";

interface ExtendsFieldProps {
  readonly game: string;
  /** The mode that is being changed, which cannot extend itself. */
  readonly mode?: ModeDef | undefined;
}

/** Chooses the profile or mode that a mode extends. Its form's `extends` is ready for a file of the console pack. */
export function ExtendsField({ game, mode }: ExtendsFieldProps): ReactNode {
  const { profiles, catalog } = useWorkspace();
  const others = catalog.modes.filter(({ id }) => id !== mode?.id);
  const written = (name: string): string => writtenIn(consolePack(game), name);
  return (
    <Field label="Extends">
      <Select key={game} name="extends" defaultValue={written(mode?.extends ?? DEFAULT_PROFILE)}>
        {waysToPlay(profiles, others, game).map(([name, label]) => (
          <option key={name} value={written(name)}>
            {label}
          </option>
        ))}
      </Select>
    </Field>
  );
}
