import { type ReactNode, useState } from "react";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { setParams } from "#ui/use-param.ts";
import { archiveUrl, type PackDetail } from "./addresses.ts";
import { Rejection, StatusBadges } from "./status-badges.tsx";
import { YankDialog } from "./yank-dialog.tsx";

export function VersionList({
  pack: { name, version: shown, versions, liveVersion, mayYank },
}: {
  readonly pack: PackDetail;
}): ReactNode {
  const [yanking, setYanking] = useState<string>();
  return (
    <ol aria-label="Versions" className="grid grid-cols-1 gap-2">
      {versions.map(({ version, publishedAt, yanked, withdrawn, review, rejection }) => (
        <li key={version} className="well flex flex-wrap items-center gap-x-3 gap-y-1 px-3 py-2">
          <button
            type="button"
            aria-current={version === shown || undefined}
            className="font-display text-xl hover:underline aria-[current]:text-brass"
            onClick={() => setParams({ version })}
          >
            {version}
          </button>
          <StatusBadges
            version={version}
            liveVersion={version === liveVersion ? version : null}
            yanked={yanked}
            withdrawn={withdrawn}
          />
          {review === "approved" && <Badge tone="good">Approved</Badge>}
          <span className="flex-1 text-muted text-sm">{new Date(publishedAt).toLocaleDateString()}</span>
          <a href={archiveUrl({ name, version })} className="py-1 text-sm underline">
            Download <span className="sr-only">{version}</span>
          </a>
          {mayYank && !yanked && (
            <Button size="sm" onClick={() => setYanking(version)}>
              Yank <span className="sr-only">{version}</span>
            </Button>
          )}
          <Rejection version={version} review={review} rejection={rejection} />
          {yanking === version && <YankDialog name={name} version={version} onClose={() => setYanking(undefined)} />}
        </li>
      ))}
    </ol>
  );
}
