import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api, type Inputs } from "#api/client.ts";
import { useTRPC } from "#api/trpc.tsx";
import { Checkbox } from "#ui/field.tsx";
import { TaskButton } from "../parts/controls.tsx";
import { counted } from "../parts/format.ts";
import { Section } from "../parts/page.tsx";
import { type Api, consoleHref } from "../workspace/workspace.ts";

type Offer = NonNullable<Api["releases"]["upgrade"]>;

interface OptionProps {
  readonly numbers: Inputs["console"]["releases"]["draftUpgrade"]["numbers"];
  readonly replacePushed: boolean;
  readonly title: string;
  readonly children: ReactNode;
}

function Option({ numbers, replacePushed, title, children }: OptionProps): ReactNode {
  const router = useRouter();
  const makeDraft = async (): Promise<void> => {
    const { id } = await api.console.releases.draftUpgrade.mutate({ numbers, replacePushed });
    router.push(consoleHref("changes", { draft: id }));
  };
  return (
    <div className="flex flex-col items-start gap-2 rounded-panel border p-3">
      <h3 className="font-semibold">{title}</h3>
      <p className="flex-1 text-muted">{children}</p>
      <TaskButton variant={numbers === "shipped" ? "primary" : "secondary"} work={makeDraft}>
        Draft it with the {numbers === "shipped" ? "new" : "present"} numbers
      </TaskButton>
    </div>
  );
}

function OwnValues({ ownValues, ownValueCount }: Offer): ReactNode {
  if (ownValueCount === 0) return null;
  return (
    <details>
      <summary className="cursor-pointer py-1">
        Either draft keeps {counted(ownValueCount, "value")} that designers have set here
      </summary>
      <ul className="wrap-anywhere grid gap-1 pt-1 text-muted">
        {ownValues.map(({ profile, key, own, shipped }) => (
          <li key={profile + key}>
            <code className="text-ink">{key}</code> in {profile} stays {String(own)}. The built-in game has{" "}
            {String(shipped)}.
          </li>
        ))}
        {ownValueCount > ownValues.length && <li>There are {ownValueCount - ownValues.length} more.</li>}
      </ul>
    </details>
  );
}

/** Says that this version's built-in game is newer than the live release, and makes a draft of it. */
export function UpgradeSection({ untilAnswered }: { readonly untilAnswered?: boolean }): ReactNode {
  const { data: offer } = useQuery(useTRPC().console.releases.upgrade.queryOptions());
  const [replacePushed, setReplacePushed] = useState(false);
  if (!offer || (untilAnswered && offer.answered)) return null;
  const { keptPacks, newProfiles, retuned, drafts } = offer;
  const packs = [...offer.packs, ...(replacePushed ? keptPacks : [])];
  const list = new Intl.ListFormat("en-GB");
  const additions = [
    packs.length > 0 && `It has newer packs for ${list.format(packs)}.`,
    newProfiles.length > 0 &&
      `It adds the ${newProfiles.length > 1 ? "profiles" : "profile"} ${list.format(newProfiles)}.`,
  ].filter((each) => each !== false);
  const changes = Object.entries(retuned).map(([profile, count]) => `${counted(count, "value")} in ${profile}`);
  return (
    <Section
      title="There is a newer built-in game"
      about="Players get none of it until a draft of it is published."
      className={offer.answered ? undefined : "border-accent"}
    >
      <div className="grid gap-3">
        <p>
          It came with this version of Boxman. {additions.join(" ")} Your own products, profiles and added packs stay,
          and open tables play on as they are.
        </p>
        {keptPacks.length > 0 && (
          <div>
            <p className="text-warn">
              Designers have pushed their own files for {list.format(keptPacks)}. Those stay, without the newer built-in
              content, unless you replace them. You can push your changes again afterwards.
            </p>
            <Checkbox
              label="Replace the pushed files"
              checked={replacePushed}
              onChange={({ target }) => setReplacePushed(target.checked)}
            />
          </div>
        )}
        <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
          <Option numbers="shipped" replacePushed={replacePushed} title="Take the new numbers">
            {changes.length > 0
              ? `Play the game as it now ships. That changes ${list.format(changes)}, and starts a new season with empty boards.`
              : "Play the game as it now ships. No number of a live profile changes."}
          </Option>
          {additions.length > 0 && changes.length > 0 && (
            <Option numbers="present" replacePushed={replacePushed} title="Keep the present numbers">
              Your profiles play as they do now, and the season goes on. Products that only the new numbers turn on stay
              off until you turn them on in Balance.
            </Option>
          )}
        </div>
        <OwnValues {...offer} />
        {drafts.map(({ id, name }) => (
          <p key={id}>
            There is a draft already:{" "}
            <Link className="font-medium underline" href={consoleHref("changes", { draft: id })}>
              {name}
            </Link>
          </p>
        ))}
      </div>
    </Section>
  );
}
