import type { Lab, Watch } from "../workers/lab.ts";
import { type RunsRequest, type Simulation, simulateRuns } from "./simulate-runs.ts";

const CASUAL_BOT = "casual";
/** The casual bot thinks little, so its runs are about this share of the work. */
const CASUAL_SHARE = 0.1;

export interface SkillRange extends Simulation {
  /** These are the casual bot's figures on the same seeds. They are left out if the request names a bot. */
  readonly casual?: Simulation;
}

/** Has the best bot and the casual one play the same seeds, so that a designer sees the range of skill. */
export async function simulateSkills(
  lab: Lab,
  request: RunsRequest,
  { signal, onProgress }: Watch<SkillRange> = {},
): Promise<SkillRange> {
  const { arm, against } = request;
  if (arm.bot !== undefined) return simulateRuns(lab, request, { signal, onProgress });
  const casual = await simulateRuns(
    lab,
    { ...request, arm: { ...arm, bot: CASUAL_BOT }, against: against && { ...against, bot: CASUAL_BOT } },
    { signal, onProgress: (share, report) => onProgress?.(share * CASUAL_SHARE, report) },
  );
  const best = await simulateRuns(lab, request, {
    signal,
    onProgress: (share, report) =>
      onProgress?.(CASUAL_SHARE + share * (1 - CASUAL_SHARE), () => ({ ...report(), casual })),
  });
  return { ...best, casual };
}
