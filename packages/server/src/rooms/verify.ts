import {
  Books,
  BoxmanError,
  describeIssues,
  type Game,
  type GameController,
  profileSchema,
  replayStep,
  type Step,
  seedHash,
  type TableCore,
} from "@boxman/engine";
import { asLogged, type CompiledPack, loadPacks, PACK_ABI } from "@boxman/packs";
import { JSONParser } from "@streamparser/json";
import { z } from "zod";
import { newerData } from "../database/migrate.ts";
import { Release } from "../releases/release.ts";
import { RECORD_FORMAT, RECORD_VERSION } from "./record.ts";
import { tableOptions } from "./table-config.ts";

const formatSchema = z.object({ format: z.literal(RECORD_FORMAT), version: z.int() });
const headerSchema = z.object({
  table: z.object({
    game: z.string(),
    rulesVersion: z.int(),
    rules: z.string(),
    kind: z.enum(["live", "preview", "trial", "development"]),
    ranked: z.boolean(),
    release: z.string(),
    profile: z.string(),
    seed: z.string(),
    seedHash: z.string(),
  }),
  profile: profileSchema,
  packs: z.array(z.looseObject({ abi: z.int() })),
});
const entrySchema = z.object({
  steps: z.array(
    z.object({ action: z.looseObject({ type: z.string() }), events: z.array(z.looseObject({ type: z.string() })) }),
  ),
  closes: z.boolean().optional(),
  rulesVersion: z.int().optional(),
});
const HEADER_FIELDS = [...Object.keys(formatSchema.shape), ...Object.keys(headerSchema.shape)];

export interface VerifyOptions {
  readonly games: readonly Game[];
  /** Code in a record runs in the sandbox, unless it is one of these packs'. */
  readonly trusted: readonly CompiledPack[];
  /** The hash that the table showed when it opened. */
  readonly promised?: string | undefined;
}

/** What was found to hold. The seed has its hash, and the settlements, postings and balances of every action agree. */
export interface Verdict {
  readonly game: string;
  readonly seed: string;
  readonly seedHash: string;
  /** The versions of the game's rules that made the record, in order. */
  readonly rulesVersions: readonly number[];
  /** The version that this build plays. */
  readonly currentRulesVersion: number;
  readonly actions: number;
  /** How many actions, from the first on, follow from the seed. Only other rules can make it fewer than all. */
  readonly replayed: number;
  /** How the table ended, if every action could be played again. */
  readonly summary: string | null;
}

/** Checks a record as it is read, so that it may be of any size. Throws if it is damaged or does not add up. */
export async function verifyRecord(
  chunks: AsyncIterable<Uint8Array> | Iterable<string>,
  options: VerifyOptions,
): Promise<Verdict> {
  const header: Record<string, unknown> = {};
  const waiting: unknown[] = [];
  const paths = ["$.log.*", ...HEADER_FIELDS.map((field) => `$.${field}`)];
  const parser = new JSONParser({ paths, keepStack: false });
  parser.onValue = ({ key, value, stack }) => {
    if (stack.length === 1) header[String(key)] = value;
    else waiting.push(value);
  };
  let check: RecordCheck | undefined;
  for await (const chunk of chunks) {
    parse(() => parser.write(chunk));
    // Entries wait for the header, since a tool that has rewritten the file may have put the log first.
    if (HEADER_FIELDS.every((field) => field in header)) check ??= new RecordCheck(header, options);
    if (check) for (const entry of waiting.splice(0)) check.add(entry);
  }
  if (!parser.isEnded) parse(() => parser.end());
  return (check ?? new RecordCheck(header, options)).verdict();
}

function parse(read: () => void): void {
  try {
    read();
  } catch {
    throw new BoxmanError("INVALID_RECORD", "That is not JSON, so it is not a whole table as Boxman sends it.");
  }
}

class RecordCheck {
  private readonly table: z.output<typeof headerSchema>["table"];
  private readonly controller: GameController;
  private readonly books: Books;
  private readonly rulesVersions: Set<number>;
  /** Becomes undefined at the first action that other rules played otherwise than today's do. */
  private state: TableCore | undefined;
  private entries = 0;
  private actions = 0;
  private replayed = 0;
  private closed = false;

  constructor(input: unknown, { games, trusted, promised }: VerifyOptions) {
    const format = formatSchema.safeParse(input).data;
    if (!format) throw new BoxmanError("INVALID_RECORD", "That is not a table that was downloaded from Boxman.");
    if (format.version > RECORD_VERSION) throw newerData("This record");
    const { table, profile, packs } = parsed(headerSchema, input);
    if (packs.some(({ abi }) => abi > PACK_ABI)) throw newerData("This record");
    const hash = seedHash(table.seed);
    if (hash !== table.seedHash || hash !== (promised?.toLowerCase() ?? hash)) {
      throw new BoxmanError("SEED_MISMATCH", `The seed's hash is ${hash}, not ${promised ?? table.seedHash}.`);
    }
    const compiled = packs as unknown as CompiledPack[];
    this.table = table;
    this.controller = playable(() =>
      new Release(
        table.release,
        compiled,
        { [table.profile]: profile },
        loadPacks(compiled, trusted),
        games,
      ).controller(table.game, table.profile),
    );
    this.books = new Books(this.controller.game.authority.auditor);
    this.rulesVersions = new Set([table.rulesVersion]);
    this.state = this.controller.initialState(tableOptions(table));
  }

  add(input: unknown): void {
    const { steps, closes = false, rulesVersion } = parsed(entrySchema, input);
    this.entries++;
    this.closed = closes;
    if (rulesVersion !== undefined) this.rulesVersions.add(rulesVersion);
    for (const step of steps) {
      this.actions++;
      const problem = playable(() => this.replay(step) ?? this.audit(step));
      if (problem)
        throw new BoxmanError("LOG_MISMATCH", `Entry ${this.entries} of the log, ${step.action.type}, ${problem}.`);
    }
  }

  verdict(): Verdict {
    if (!this.closed) throw damaged("its log stops before the table closed");
    const { table, controller, state, actions, replayed } = this;
    return {
      game: table.game,
      seed: table.seed,
      seedHash: table.seedHash,
      rulesVersions: [...this.rulesVersions],
      currentRulesVersion: controller.game.rulesVersion,
      actions,
      replayed,
      summary: state ? controller.status(state).summary : null,
    };
  }

  /** Plays a step again. A difference is a problem only if today's rules made the whole record so far. */
  private replay(step: Step): string | undefined {
    const { controller, state } = this;
    if (!state) return undefined;
    const { applied, agrees } = asLogged(() => replayStep(controller, state, step));
    this.state = agrees ? applied?.state : undefined;
    if (agrees) this.replayed++;
    if (agrees || [...this.rulesVersions].some((version) => version !== controller.game.rulesVersion)) return undefined;
    return applied ? "gives other events than were logged" : "is refused";
  }

  private audit(step: Step): string | undefined {
    try {
      this.books.read(step);
      return undefined;
    } catch (error) {
      if (error instanceof BoxmanError) return `does not add up: ${error.message}`;
      throw error;
    }
  }
}

function parsed<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw damaged(describeIssues(result.error));
}

/** A record's rows, code and events come from the file, and may be anything. */
function playable<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof BoxmanError ? error : damaged(`it cannot be played (${(error as Error).message})`);
  }
}

function damaged(why: string): BoxmanError {
  return new BoxmanError("INVALID_RECORD", `That record is damaged: ${why}.`);
}
