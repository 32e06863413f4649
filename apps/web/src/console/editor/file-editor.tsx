import type { JsonObject } from "@boxman/engine";
import { dataProductIn, faceOf, isDataFile, vocabularyOf } from "@boxman/sdk/data";
import { DEFAULT_PROFILE, filesIn } from "@boxman/server/editing";
import { useRouter } from "next/navigation";
import { type ReactNode, useMemo, useRef } from "react";
import { Scroller } from "#ui/scroller.tsx";
import { Face } from "../catalog/face.tsx";
import { RowName } from "../parts/row-name.tsx";
import { useSetFiles } from "../rows/row-file.ts";
import { isProduct, type Row } from "../workspace/values.ts";
import { useWorkspace } from "../workspace/workspace.ts";
import { ArtUpload } from "./art-upload.tsx";
import { Checklist, type FileProblem } from "./checklist.tsx";
import type { EditorHandle } from "./code-editor.tsx";
import { FileViews } from "./file-views.tsx";
import { TestPane } from "./test-pane.tsx";
import { TryOut } from "./try-out.tsx";
import { type OpenFile, useFileReport } from "./use-file-report.ts";
import { useKeepScenario } from "./use-keep-scenario.ts";

/** Returns a row or, while there is none because its file is half typed, the last one that there was. */
function useLastRow(row: Row | null | undefined): Row | undefined {
  const last = useRef<Row>(undefined);
  last.current = row ?? last.current;
  return last.current;
}

/** Lays out a file with its test pane, its card and its checks. `row` is the one that it defines, as last saved. */
export function FileEditor({ row, ...open }: OpenFile & { readonly row: Row | undefined }): ReactNode {
  const { game, pack, file, text, editable } = open;
  const { fields, href } = useWorkspace();
  const [router, setFiles, keep] = [useRouter(), useSetFiles(pack), useKeepScenario(pack, file)];
  const views = useRef<EditorHandle>(null);
  const report = useFileReport(open);
  const saved = useLastRow(row);
  const checked = useLastRow(report.data?.row as Row | null | undefined) ?? saved;
  const vocabulary = vocabularyOf(game.id);
  const isData = isDataFile(file, text);
  const data = useMemo(() => (isData ? dataProductIn(vocabulary, text) : undefined), [isData, vocabulary, text]);
  // A data product's card follows each edit at once, without waiting for the check.
  const shown = checked && ({ ...checked, ...(data && faceOf(vocabulary, data)) } as Row);
  const reveal = (problem: FileProblem): void =>
    problem.file === file
      ? views.current?.reveal(problem.line)
      : router.push(href("editor", { file: `${pack}/${problem.file}` }));

  return (
    <div className="flex min-w-0 flex-1 flex-col max-wide:overflow-y-auto wide:flex-row">
      <div className="flex min-w-0 shrink-0 flex-col wide:flex-1">
        <FileViews ref={views} {...open} {...{ data, row, shown, report }} />
        {saved && (isProduct(saved) || file.endsWith(".ts")) && (
          <TestPane key={saved.id} game={game} product={saved} onKeep={editable ? keep : undefined} />
        )}
      </div>
      <Scroller
        role="complementary"
        aria-label="Face and checks"
        className="shrink-0 divide-y border-t wide:w-76 wide:border-t-0 wide:border-l [&>*]:p-4"
      >
        {shown && (
          <section aria-label="Face" className="grid justify-items-center gap-2 bg-surface">
            <Face row={shown} fields={fields} profile={DEFAULT_PROFILE} />
            {row && <RowName id={row.id} />}
            {editable && <ArtUpload files={filesIn(fields, pack)} file={file} row={shown} onChange={setFiles} />}
            {editable && row && isProduct(row) && <TryOut product={row} />}
          </section>
        )}
        {editable ? (
          <Checklist
            game={game}
            file={file}
            isData={isData}
            report={report}
            onReveal={reveal}
            onKeep={({ scenario }) => keep(scenario as JsonObject)}
          />
        ) : (
          <p className="text-muted">
            This belongs to the {pack} pack, so it cannot be changed here. Tune its knobs, or clone it to edit a copy.
          </p>
        )}
      </Scroller>
    </div>
  );
}
