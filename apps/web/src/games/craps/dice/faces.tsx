import { FAIR_FACES, type Faces, facesText, waysByTotal } from "@boxman/craps";
import type { ChoiceView } from "@boxman/engine";
import clsx from "clsx";
import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { OptionButton } from "#table/build/option-button.tsx";
import { Button } from "#ui/button.tsx";
import { Popover } from "#ui/popover.tsx";
import { useCraps } from "../use-craps.ts";
import { Die } from "./die.tsx";

const PLACES = [0, 1, 2, 3, 4, 5];
const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const WAYS = 36;

interface FaceRowsProps {
  readonly faces: Faces;
  /** A face that is not as it is here gets a ring. */
  readonly against?: Faces;
  readonly className: string;
  /** This wraps each face, which it knows by a name such as `2-5`. */
  wrap?(name: string, face: ReactNode): ReactNode;
}

/** Draws the six faces of each die. */
export function FaceRows({ faces, against = FAIR_FACES, className, wrap }: FaceRowsProps): ReactNode {
  return (
    <div className={clsx("grid", className)}>
      {([0, 1] as const).map((die) => (
        <div key={die} className="grid grid-cols-6 gap-[inherit]">
          {PLACES.map((place) => {
            const number = faces[die][place] as number;
            const ring = number !== against[die][place] && "ring-2 ring-brass shadow-[0_0_10px_2px_var(--color-brass)]";
            const face = <Die face={number} className={clsx("block w-full rounded-[18%]", ring)} />;
            return <div key={place}>{wrap ? wrap(`${die + 1}-${place + 1}`, face) : face}</div>;
          })}
        </div>
      ))}
    </div>
  );
}

/** Charts the ways in which the dice make each total, with a line across each bar at the height for fair dice. */
function Chances({ faces, className }: { readonly faces: Faces; readonly className: string }): ReactNode {
  const [ways, usual] = [waysByTotal(faces), waysByTotal(FAIR_FACES)];
  const height = (count = 0): string => `${(100 * count) / Math.max(...ways, ...usual)}%`;
  return (
    <ol aria-label="The chance of each total" className="grid grid-cols-11 gap-0.5 text-center">
      {TOTALS.map((total) => {
        const count = ways[total] ?? 0;
        const chance = `${total}: ${count} in ${WAYS}, or ${((100 * count) / WAYS).toFixed(1)}%`;
        return (
          <li key={total} title={chance}>
            <span className="sr-only">{chance}</span>
            <div aria-hidden>
              <p
                className={clsx(
                  "text-[11px] leading-4",
                  count === usual[total] ? "text-muted" : "font-bold text-brass",
                )}
              >
                {count}
              </p>
              <div className={clsx("relative", className)}>
                <div
                  className={clsx(
                    "absolute inset-x-0.5 bottom-0 rounded-t-sm transition-[height]",
                    total === 7 ? "bg-ruby" : "bg-brass",
                  )}
                  style={{ height: height(count) }}
                />
                <div className="absolute inset-x-0 border-ivory border-t" style={{ bottom: height(usual[total]) }} />
              </div>
              <p className="font-display text-[13px] leading-4">{total}</p>
            </div>
          </li>
        );
      })}
    </ol>
  );
}

/** Shows the dice as they are, and the chance of each total. */
export function DiceNow({ compact }: { readonly compact?: boolean }): ReactNode {
  const { faces } = useCraps().view;
  return (
    <>
      <div role="img" aria-label={`The dice have the faces ${facesText(faces)}`}>
        <FaceRows faces={faces} className={compact ? "grid-cols-2 gap-0.5 *:last:ml-1.5 *:first:mr-1.5" : "gap-2"} />
      </div>
      <Chances faces={faces} className={compact ? "h-7" : "h-20"} />
    </>
  );
}

export function DiceButton({ variant }: { readonly variant: "primary" | "ghost" }): ReactNode {
  const trigger = (
    <Button
      size="sm"
      variant={variant}
      aria-label="Dice and chances"
      className={variant === "ghost" ? "-my-2" : undefined}
    >
      <Dices />
    </Button>
  );
  return (
    <Popover label="Dice and chances" trigger={trigger}>
      <div className="grid w-76 max-w-full gap-3">
        <h2 className="font-display text-xl">The dice</h2>
        <DiceNow />
        <p className="text-muted text-xs">
          Each bar counts the ways out of {WAYS} to throw its total, before any chip bends the roll. The lines are those
          of fair dice.
        </p>
      </div>
    </Popover>
  );
}

export function FaceTargets(): ReactNode {
  const { faces } = useCraps().view;
  return (
    <>
      <FaceRows
        faces={faces}
        className="gap-2 wide:gap-3"
        wrap={(id, face) => <OptionButton id={id}>{face}</OptionButton>}
      />
      <div className="well grid gap-1 p-2">
        <h3 className="caption">Ways out of {WAYS}, as the dice are now</h3>
        <Chances faces={faces} className="h-12" />
      </div>
    </>
  );
}

export function NumberTargets({ options }: Pick<ChoiceView, "options">): ReactNode {
  return (
    <div className="grid grid-cols-6 gap-2 wide:gap-3">
      {options.map(({ id }) => (
        <OptionButton key={id} id={id}>
          <Die face={Number(id)} className="block w-full" />
        </OptionButton>
      ))}
    </div>
  );
}
