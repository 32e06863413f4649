import { EXTENDS_KEY } from "@boxman/engine";
import {
  DEFAULT_PROFILE,
  fieldPath,
  LONGEST_PROFILE_NAME,
  PROFILE_NAME,
  type ProfileFormat,
  parentIn,
  profileIn,
  writeProfile,
} from "@boxman/server/editing";
import { Columns3, Copy, CornerDownRight, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "#ui/button.tsx";
import { download } from "#ui/download.ts";
import { Checkbox, Field, Input } from "#ui/field.tsx";
import { Popover } from "#ui/popover.tsx";
import { FormDialog, firstClick } from "../parts/controls.tsx";
import { profileOf } from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";
import { ExtendDialog } from "./extend-dialog.tsx";

interface ProfileMenuProps {
  readonly shown: readonly string[];
  onShow(profiles: readonly string[]): void;
}

/** A menu that picks the profiles to show as columns, and clones, extends, exports or deletes a profile. */
export function ProfileMenu({ shown, onShow }: ProfileMenuProps): ReactNode {
  const workspace = useWorkspace();
  const { profiles, fields, set, session } = workspace;
  const [cloning, setCloning] = useState<string>();
  const [extending, setExtending] = useState<string>();
  const [open, setOpen] = useState(false);
  const valuesOf = (from: string, to: string, keep: boolean): [string, string | number | boolean | null][] =>
    Object.entries(profileIn(fields, from)).map(([key, value]) => [fieldPath.value(to, key), keep ? value : null]);

  const clone = (from: string, name: string, inherits: boolean): void => {
    if (profiles.includes(name)) throw new Error(`There is a profile called ${name} already.`);
    if (!PROFILE_NAME.test(name)) throw new Error("Use lower-case letters, digits and hyphens.");
    // A deleted profile of the same name may have left values behind, so clear those first.
    const own = inherits ? [[fieldPath.value(name, EXTENDS_KEY), from] as const] : valuesOf(from, name, true);
    const values = new Map([...valuesOf(name, name, false), ...own]);
    session.edit([
      { path: fieldPath.profile(name), from: null, to: true, clones: true },
      ...Array.from(values, ([path, to]) => ({ path, from: fields[path] ?? null, to })),
    ]);
    if (shown.length < profiles.length) onShow([...shown, name]);
  };
  const save = (profile: string, format: ProfileFormat): void =>
    download(
      `${profile}.${format}`,
      writeProfile(format, workspace.catalog.keys, profileOf(workspace, profile), profile, profileIn(fields, profile)),
    );
  const isExtended = (profile: string): boolean => profiles.some((each) => parentIn(fields, each) === profile);

  return (
    <>
      <Popover
        label="Profiles"
        open={open}
        onOpenChange={setOpen}
        trigger={
          <Button>
            <Columns3 /> Profiles
          </Button>
        }
      >
        <ul className="grid w-90 max-w-full gap-1 text-[13px]">
          {profiles.map((profile) => (
            <li key={profile} className="flex items-center">
              <Checkbox
                className="min-w-0 flex-1"
                label={profile}
                checked={shown.includes(profile)}
                disabled={shown.length === 1 && shown.includes(profile)}
                onChange={() => onShow(profiles.filter((each) => (each === profile) !== shown.includes(each)))}
              />
              {(["csv", "json"] as const).map((format) => (
                <Button
                  key={format}
                  variant="ghost"
                  size="sm"
                  aria-label={`Export ${profile} as ${format.toUpperCase()}`}
                  onClick={() => save(profile, format)}
                >
                  {format.toUpperCase()}
                </Button>
              ))}
              <Button
                variant="ghost"
                size="sm"
                title="Choose what it extends"
                aria-label={`Choose what ${profile} extends`}
                onClick={() => {
                  setOpen(false);
                  setExtending(profile);
                }}
              >
                <CornerDownRight />
              </Button>
              <Button
                variant="ghost"
                size="sm"
                title="Clone"
                aria-label={`Clone ${profile}`}
                onClick={() => {
                  setOpen(false);
                  setCloning(profile);
                }}
              >
                <Copy />
              </Button>
              <Button
                variant="ghost"
                size="sm"
                title={isExtended(profile) ? "Another profile extends it" : "Delete"}
                aria-label={`Delete ${profile}`}
                disabled={profile === DEFAULT_PROFILE || isExtended(profile)}
                onClick={firstClick(() => set({ [fieldPath.profile(profile)]: null }))}
              >
                <Trash2 />
              </Button>
            </li>
          ))}
        </ul>
      </Popover>
      {cloning && (
        <FormDialog
          title={`Clone ${cloning}`}
          description="Once published, players can pick it as a difficulty."
          action="Clone"
          onSubmit={(value) => clone(cloning, value("name"), Boolean(value("inherits")))}
          onClose={() => setCloning(undefined)}
        >
          <Field label="Name" hint="Lower-case letters, digits and hyphens.">
            <Input name="name" required maxLength={LONGEST_PROFILE_NAME} placeholder="high-roller" />
          </Field>
          <Checkbox name="inherits" label={`Extend ${cloning}, so that later edits to it reach the clone`} />
        </FormDialog>
      )}
      {extending && <ExtendDialog profile={extending} onClose={() => setExtending(undefined)} />}
    </>
  );
}
