import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { BUILT_IN_PACKS, GAMES, PROFILES } from "@boxman/catalog";
import { type PackProblem, type PackSource, readPackFolder } from "@boxman/packs";
import type { CheckReport } from "@boxman/packs/checker";
import { compatibilityProblems, compilePack } from "@boxman/packs/compile";
import type { RunningServer } from "@boxman/server";
import { readSettings } from "@boxman/server/upkeep";
import { host } from "../host.ts";
import { compileDependencies } from "../modding/dependencies.ts";
import { generatedFiles } from "../modding/editor-files.ts";
import { folderFiles } from "../modding/folder-files.ts";
import { reportText } from "../modding/report.ts";
import { unreadable } from "../modding/unreadable.ts";
import { filesToCheck, watchFolder } from "../modding/watch-folder.ts";

interface DevOptions {
  readonly port: number;
  readonly pack: string[];
  readonly json?: boolean;
}

export async function dev(folder: string, options: DevOptions): Promise<void> {
  readPackFolder(folder);
  for (const [path, text] of Object.entries(generatedFiles())) {
    if (existsSync(dirname(join(folder, path)))) writeFileSync(join(folder, path), text);
  }
  const stopping = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopping.abort());
  // The tables are temporary, so ignore the environment's server settings, and above all DATABASE_URL.
  const dataFolder = mkdtempSync(join(tmpdir(), "boxman-dev-"));
  let server: RunningServer | undefined;
  try {
    server = await host(readSettings({ BOXMAN_LOG_LEVEL: "error" }, { dataFolder, port: options.port }));
    await follow(folder, server, options, stopping.signal);
  } finally {
    await server?.stop();
    rmSync(dataFolder, { recursive: true, force: true });
  }
  // Exit explicitly, because Next leaves handles open.
  process.exit();
}

async function follow(folder: string, server: RunningServer, options: DevOptions, signal: AbortSignal): Promise<void> {
  const { checker, devPack } = server.services.registry;
  const dependencies = await compileDependencies(options.pack);
  const beside = [...BUILT_IN_PACKS, ...dependencies.map(({ pack }) => pack)];
  const games = GAMES.map(({ game }) => game);
  const url = `${server.url}/dev`;
  let checked: { source: PackSource; problems: readonly PackProblem[] } = { source: {}, problems: [] };

  /** Opens a table without waiting for the check. The table benches any product that turns out to be faulty. */
  async function reload(source: PackSource): Promise<boolean> {
    const compiled = await compilePack(source, games);
    if (!compiled.ok || compatibilityProblems(source, compiled.pack, beside).length > 0) return false;
    await devPack.load([...dependencies, { pack: compiled.pack, source }], compiled.pack.manifest.game);
    return true;
  }

  async function take(source: PackSource, reloaded: () => void): Promise<CheckReport> {
    const [report] = await Promise.all([
      checker
        .check(source, {
          beside,
          bases: PROFILES,
          only: filesToCheck(checked.source, source, checked.problems),
        })
        .catch(unreadable),
      reload(source).then((done) => done && reloaded()),
    ]);
    // If the pack did not compile, none of its files were checked, so keep the earlier result.
    if (report.pack) checked = { source, problems: report.problems };
    return report;
  }

  devPack.open(folderFiles(folder));
  if (!options.json)
    console.log(
      `The table is at ${url}\nThe builder is at ${url}/builder\nSave a file to reload and check it. Ctrl-C stops.\n`,
    );
  for await (const source of watchFolder(folder, signal)) {
    const started = performance.now();
    const elapsed = (): number => Math.round(performance.now() - started);
    let reloadMs: number | null = null;
    const report =
      source instanceof Error
        ? unreadable(source)
        : await take(source, () => {
            reloadMs = elapsed();
          });
    const { ok, problems } = report;
    const { table } = devPack.report(problems);
    const outcome = reloadMs === null ? "not reloaded" : `reloaded in ${reloadMs} ms, checked in ${elapsed()} ms`;
    if (options.json) console.log(JSON.stringify({ ok, problems, url, table, reloadMs, checkMs: elapsed() }));
    else console.log(`${reportText(folder, report, source instanceof Error ? {} : source)} (${outcome})`);
  }
}
