import { formatMoney, type TableStatus } from "@boxman/engine";
import { joiningUnranks } from "../run/ranking.ts";
import { bossesMet } from "../run/run-state.ts";
import { openRoles } from "./actions/seats.ts";
import type { CrapsTable } from "./rules.ts";
import type { CrapsPublicState, RunEnding } from "./state.ts";
import { stallOf } from "./waiting.ts";

export const RUN_ENDINGS: Readonly<Record<RunEnding, string>> = {
  won: "Won",
  bust: "Bust",
  out_of_shooters: "Out of shooters",
  abandoned: "Abandoned",
};

function summary({ run, ruleSet }: CrapsPublicState): string {
  if (!run) return `Free play, ${ruleSet} rules`;
  if (run.ended === "won") return RUN_ENDINGS.won;
  return run.ended
    ? `${RUN_ENDINGS[run.ended]} at ante ${run.ante}`
    : `Ante ${run.ante}, target ${formatMoney(run.target)}`;
}

export function status(table: CrapsTable): TableStatus {
  const { state } = table;
  const { run } = state;
  const { betSeconds, shopSeconds } = table.rules.settings.pace;
  const stall = stallOf(table);
  return {
    over: state.deserted || (Boolean(run?.ended) && state.seats.every(({ choice }) => !choice)),
    openRoles: openRoles(table),
    joiningUnranks: joiningUnranks(state),
    summary: summary(state),
    run: run && {
      stage: run.ante,
      lastStage: run.ended === "won" ? run.ante - 1 : run.ante,
      cleared: Math.max(run.ante - 1, run.won ? table.rules.settings.run.lastAnte : 0),
      plays: run.rolls,
      score: run.score,
      won: run.won,
      ended: run.ended,
      rulesMet: bossesMet(run),
      departed: run.departed,
    },
    waiting: stall
      ? {
          key: `${stall.on} ${state.rolls} ${run?.ante ?? 0}`,
          seconds: stall.on === "choice" || stall.on === "shop" ? shopSeconds : betSeconds,
        }
      : null,
  };
}
