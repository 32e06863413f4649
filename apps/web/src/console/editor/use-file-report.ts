import { filesIn } from "@boxman/server/editing";
import { api } from "#api/client.ts";
import { type Latest, useLatest } from "../parts/use-latest.ts";
import { type Api, type GameInfo, useWorkspace } from "../workspace/workspace.ts";

const PAUSE_MS = 300;

/** A file that is open in the editor. */
export interface OpenFile {
  readonly game: GameInfo;
  readonly pack: string;
  readonly file: string;
  readonly text: string;
  readonly editable: boolean;
}

export type FileReport = Latest<Api["editor"]["check"]>;

/** Has the validator check a file whenever it or another file of its pack has changed, after a pause in typing. */
export function useFileReport({ game, pack, file, text, editable }: OpenFile): FileReport {
  const { draft } = useWorkspace();
  const others = Object.entries(filesIn({ ...draft?.fields }, pack)).filter(([path]) => path !== file);
  return useLatest(
    [text, others],
    async () =>
      editable
        ? api.console.editor.check.mutate({ draft: draft?.id ?? null, game: game.id, file, text })
        : { row: null, problems: [], scenariosPassed: 0 },
    PAUSE_MS,
  );
}
