import type { ReactNode } from "react";
import { ChequeStack } from "#table/pieces/cheque.tsx";
import { signedMoney } from "#table/pieces/money.ts";
import { seriesAt } from "../bets/cheques.ts";
import { lastRoll, outcomeOf } from "../roll/roll-report.ts";
import { useCraps } from "../use-craps.ts";
import styles from "./felt.module.css";
import { type Point, within } from "./geometry.ts";
import type { Spot } from "./plan.ts";
import { stackPoint } from "./print.tsx";

const RESULT_COLOURS = { win: "#f2c14e", loss: "#ff9488", push: "#d5e3d0" };

interface TagProps {
  readonly at: Point;
  readonly fill: string;
  readonly size: number;
  readonly text: string;
}

function Tag({ at: [x, y], fill, size, text }: TagProps): ReactNode {
  const width = size * (0.9 + 0.6 * text.length);
  return (
    <g transform={`translate(${x} ${y})`}>
      <g className="pop">
        <rect
          x={-width / 2}
          y={-size * 0.7}
          width={width}
          height={size * 1.4}
          rx={size * 0.5}
          fill={fill}
          stroke="#0008"
        />
        <text dy="0.35em" fontSize={size} fill="#1d1a12">
          {text}
        </text>
      </g>
    </g>
  );
}

/** Draws the featured bettor's cheques, results and faint kept bets, the other bettors' cheques, and the bet levels. */
export function Stakes({ spots }: { readonly spots: readonly Spot[] }): ReactNode {
  const { view, bettor, recent, bet } = useCraps();
  const series = seriesAt(view);
  const others = view.seats.filter((seat) => seat !== bettor);
  // Results stay until the next bet is made. A winning bet that stays up does not count as a new bet.
  const lastBet = recent.findLastIndex(
    (event, index) =>
      event.type === "POSTING" &&
      event.cause === "stake" &&
      event.player === bettor?.id &&
      recent[index + 1]?.type !== "SETTLED",
  );
  const results = lastRoll(recent.slice(lastBet + 1), bettor?.id)?.settled ?? [];
  // A come bet on a number has a spot only while it is up, so its result is shown on the come box.
  const spotOf = (id: string): string | undefined =>
    spots.some(({ betId }) => betId === id) ? id : bet(bet(id)?.flat ?? id)?.family;
  return spots.map((spot) => {
    const { betId, box } = spot;
    const [x, y] = stackPoint(spot);
    const position = bettor?.positions.find((each) => each.betId === betId);
    const kept = bettor?.kept.find((each) => each.betId === betId);
    const theirs = others
      .flatMap(({ positions }) => positions)
      .reduce((sum, each) => sum + (each.betId === betId ? each.stake : 0), 0);
    const result = outcomeOf(results.filter((each) => spotOf(each.betId) === betId));
    const level = view.run?.betLevels[betId as keyof typeof view.run.betLevels];
    const scale = Math.min(
      spot.print.style === "bonus" ? 0.8 : 1.1,
      Math.max(0.72, Math.min(box.width, box.height) / 46),
    );
    return (
      <g key={betId}>
        {level && <Tag at={[box.x + box.width - 16, box.y + 11]} fill="#8cc8ff" size={11} text={`×${level}`} />}
        {theirs > 0 && (
          <g
            transform={`translate(${within(box, 1 - (box.width > 400 ? 60 : 13) / box.width, 1 - 13 / box.height).join(" ")}) scale(0.55)`}
            opacity={0.9}
          >
            <ChequeStack series={series} amount={theirs} />
          </g>
        )}
        {kept && !position && (
          <g transform={`translate(${x} ${y + 2}) scale(${scale})`} opacity={kept.due > 0 ? 0.6 : 0.3}>
            <circle r={25} fill="none" stroke="#f7f0dc" strokeWidth={1.5} strokeDasharray="4 4" />
            <ChequeStack series={series} amount={kept.due || kept.stake} />
          </g>
        )}
        {position && (
          <g transform={`translate(${x} ${y + 2}) scale(${scale})`}>
            <g key={position.stake} className={styles.drop}>
              <ChequeStack series={series} amount={position.stake} />
            </g>
            {!position.working && <Tag at={[0, 17]} fill="#d5e3d0" size={10} text="OFF" />}
            {kept && kept.due > 0 && <Tag at={[0, 19]} fill="#d5e3d0" size={10} text={signedMoney(kept.due, 1e3)} />}
          </g>
        )}
        {result && (
          <Tag
            key={view.rolls}
            at={[x, position || kept ? y - 30 * scale : y]}
            fill={RESULT_COLOURS[result.kind]}
            size={17}
            text={result.text}
          />
        )}
      </g>
    );
  });
}
