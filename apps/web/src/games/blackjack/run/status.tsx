import { dueText, type RunView } from "@boxman/blackjack";
import { countOf } from "@boxman/engine";
import { ScrollText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CardIcon } from "#cards/card-art.tsx";
import { ActingRule } from "#table/build/acting-rule.tsx";
import { money } from "#table/pieces/money.ts";
import { Meter, Stat } from "#table/pieces/panel.tsx";
import { useWide } from "#table/pieces/use-wide.ts";
import { StatusPlate } from "#table/shell/status-plate.tsx";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Scroller } from "#ui/scroller.tsx";
import { useBlackjack } from "../use-blackjack.ts";
import { LastRound } from "./last-round.tsx";
import { HouseRules, Positions, SideGoals } from "./ledger.tsx";
import { RoundsLeftStat, StageStat, Target } from "./target.tsx";

function Goal({ run }: { readonly run: RunView }): ReactNode {
  const { goal, rise, checkpoint } = run;
  if (checkpoint) return <Target run={run} checkpoint={checkpoint} />;
  return (
    <div className="grid gap-1.5">
      <Meter label="Progress to the goal" value={goal.progress} goal={goal.target} />
      <p className="flex items-baseline justify-between gap-2">
        <span className="text-[13px] leading-tight">{goal.text}</span>
        <span className="font-display text-xl leading-none">{money(goal.progress, 1e7)}</span>
      </p>
      {rise && (
        <p className="text-muted text-xs">{`The minimum is ${money(rise.minimum, 1e7)} from round ${rise.round}.`}</p>
      )}
    </div>
  );
}

function Details(): ReactNode {
  const { run } = useBlackjack().view;
  return (
    <>
      {!run?.ended && <HouseRules />}
      <Positions />
      <LastRound />
      {run && <SideGoals goals={run.sideGoals} />}
    </>
  );
}

/** On a narrow screen, shows the house rules, investments and loans in one row. Pressing it opens the details. */
function Reminders({ onOpen }: { readonly onOpen: () => void }): ReactNode {
  const { houseRules, positions, run } = useBlackjack().view;
  const invested = positions.reduce((sum, { loan, principal }) => sum + (loan ? 0 : principal), 0);
  const PILL = "flex items-center gap-1 whitespace-nowrap rounded-full px-2 py-1 font-display text-xs";
  if (run?.ended || houseRules.length + positions.length === 0) return null;
  return (
    <button type="button" className="flex flex-wrap justify-center gap-1" onClick={onOpen}>
      {houseRules.map(({ id, name, silenced, ...card }) => (
        <ActingRule key={id} id={id}>
          <span className={`${PILL} ${silenced ? "bg-raised line-through" : "bg-ruby text-white"}`}>
            <CardIcon card={card} otherwise="imp-laugh" /> {name}
          </span>
        </ActingRule>
      ))}
      {invested > 0 && <span className={`${PILL} bg-raised text-good`}>Invested {money(invested, 1e5)}</span>}
      {positions.map(
        ({ uid, loan, roundsLeft }) =>
          loan && (
            <span key={uid} className={`${PILL} bg-raised text-bad`}>
              {money(loan.owed, 1e5)} {dueText(roundsLeft)}
            </span>
          ),
      )}
    </button>
  );
}

export function Status(): ReactNode {
  const { view, seat } = useBlackjack();
  const wide = useWide();
  const [open, setOpen] = useState(false);
  const { run, round, tally } = view;
  const checkpoint = run?.checkpoint;
  const roundStats = checkpoint ? (
    <>
      <StageStat run={run} checkpoint={checkpoint} />
      <RoundsLeftStat checkpoint={checkpoint} />
    </>
  ) : (
    <Stat label="Round">
      {round}
      {run?.rounds && <span className="text-muted text-sm">/{run.rounds}</span>}
    </Stat>
  );
  const stats = (
    <>
      {roundStats}
      {wide && !checkpoint && <Stat label="Won">{tally.wins}</Stat>}
      {wide && !checkpoint && <Stat label="Lost">{tally.losses}</Stat>}
    </>
  );
  if (wide) {
    return (
      <>
        <StatusPlate seat={seat} progress={run && <Goal run={run} />} stats={stats} />
        <Scroller className="grid min-h-0 flex-1 grid-cols-1 content-start gap-2 pb-1">
          <Details />
        </Scroller>
      </>
    );
  }
  const reached = run?.goal.id === "fortune" ? "" : `${run?.goal.progress}/`;
  const meter = run && (
    <Meter
      label={`Progress to the ${checkpoint ? "target" : "goal"}`}
      value={run.goal.progress}
      goal={run.goal.target}
    />
  );
  return (
    <>
      <StatusPlate
        seat={seat}
        goal={run ? `${checkpoint ? "of" : "Goal"} ${reached}${money(run.goal.target, 1e5)}` : undefined}
        progress={meter}
        stats={stats}
      >
        <Button
          size="icon"
          aria-label="Goals, rules and results"
          className="h-auto! w-11!"
          onClick={() => setOpen(true)}
        >
          <ScrollText />
        </Button>
      </StatusPlate>
      <Reminders onOpen={() => setOpen(true)} />
      {open && (
        <Dialog title="Goals, rules and results" onClose={() => setOpen(false)}>
          <div className="grid grid-cols-1 gap-2">
            {run ? <Goal run={run} /> : <p>{`${countOf(tally.wins, "hand")} won and ${tally.losses} lost.`}</p>}
            <Details />
          </div>
        </Dialog>
      )}
    </>
  );
}
