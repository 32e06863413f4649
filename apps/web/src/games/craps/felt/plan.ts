import { type Box, box, cells, columns, inset, type Point, rows, within } from "./geometry.ts";

/** Describes what is printed on a spot, which is the area of the felt for one bet. */
export type Print =
  | { readonly style: "line" | "come" | "field" | "fire" }
  | { readonly style: "word" | "minor" | "behind"; readonly text: string; readonly hot?: boolean }
  | { readonly style: "number" | "big"; readonly number: number }
  | { readonly style: "dice" | "hop"; readonly dice: readonly [number, number] }
  | { readonly style: "bonus"; readonly text: string; readonly numbers: readonly number[] };

export interface Spot {
  readonly betId: string;
  readonly box: Box;
  readonly print: Print;
  /** A spot that is not a plain rectangle has this SVG path as its outline. */
  readonly outline?: string;
  /**
   * This path continues the spot round a corner. It is separate because a screen reader presses the middle of a
   * control.
   */
  readonly arm?: string;
}

export interface Plan {
  readonly width: number;
  readonly height: number;
  readonly spots: readonly Spot[];
  readonly hopsCaption?: Point | undefined;
  /** Words that say how the round stands are printed here. */
  readonly heading?: Point;
  /** The puck lies at `off` while there is no point. During a point it lies on that number's spot. */
  readonly puck: { readonly off: Point; readonly scale: number } | null;
}

/** A plan of the layout is worked out from this. */
export interface PlanInput {
  readonly numbers: readonly number[];
  readonly withoutPuts?: boolean;
  /** Says whether a bet that is not always printed, such as come odds, needs a spot now. */
  needs(betId: string): boolean;
}

const FACES = [1, 2, 3, 4, 5, 6];
const HOPS = FACES.flatMap((low) => FACES.filter((high) => high >= low).map((high) => [low, high] as const));
const HORN = { two: [1, 1], three: [1, 2], eleven: [5, 6], twelve: [6, 6] } as const;

export function word(betId: string, area: Box, text: string, hot = false): Spot {
  return { betId, box: area, print: { style: "word", text, hot } };
}

export function minor(area: Box, labels: Record<string, string>): Spot[] {
  return cells(area, Object.entries(labels)).map(([[betId, text], cell]) => ({
    betId,
    box: cell,
    print: { style: "minor", text },
  }));
}

/**
 * Lays out the spots of one number: the don't bets at the back, the place bet in the middle and the others in front.
 */
export function numberBox(
  area: Box,
  number: number,
  { needs, withoutPuts }: PlanInput,
  weights: readonly [number, number, number],
): Spot[] {
  const [behind, face, front] = rows(area, weights);
  const labels = (printed: Record<string, string>, passing: Record<string, string>): Record<string, string> => {
    const shown = [...Object.entries(printed), ...Object.entries(passing).filter(([bet]) => needs(`${bet}-${number}`))];
    return Object.fromEntries(shown.map(([bet, text]) => [`${bet}-${number}`, text]));
  };
  const come = labels({}, { come: "Come", "come-odds": "Odds" });
  const strip = front.height || face.height / 3;
  const [place, travelled] = Object.keys(come).length > 0 ? rows(face, [face.height - strip, strip]) : [face, face];
  return [
    ...minor(behind, labels({ lay: "Lay" }, { "dont-come": "DC", "dont-come-odds": "Odds" })),
    { betId: `place-${number}`, box: place, print: { style: "number", number } },
    ...minor(travelled, come),
    ...minor(front, labels({ buy: "Buy", ...(!withoutPuts && { put: "Put" }) }, { "put-odds": "Odds" })),
  ];
}

export function big(area: Box): Spot[] {
  return cells(area, [6, 8]).map(([number, cell]) => ({
    betId: `big-${number}`,
    box: cell,
    print: { style: "big", number },
  }));
}

type CentreBoxes = Readonly<
  Record<"bonuses" | "fire" | "seven" | "hard" | "horn" | "combined" | "craps" | "caption" | "hops", Box>
>;

function tallCentre(area: Box): CentreBoxes {
  const [bonuses, fire, , seven, hard, horn, combined, craps, caption, hops] = rows(
    area,
    [60, 40, 8, 36, 106, 58, 42, 36, 24, 104],
  );
  return { bonuses, fire, seven, hard, horn, combined, craps, caption, hops };
}

function squatCentre(area: Box): CentreBoxes {
  const [left, , right] = columns(area, [286, 6, 130]);
  const [bonuses, fire, seven, hard, horn, craps] = rows(left, [52, 32, 30, 92, 56, 30]);
  const [combined, caption, hops] = rows(right, [52, 24, 216]);
  return { bonuses, fire, seven, hard, horn, combined, craps, caption, hops };
}

/** Lays out the centre of the table, which has the propositions, hardways, hops and bonus bets. */
function centre(boxes: CentreBoxes): Pick<Plan, "spots" | "hopsCaption"> {
  const { bonuses, fire, seven, hard, horn, combined, craps, caption, hops } = boxes;
  const [small, all, tall] = columns(bonuses, [5, 3, 5]);
  const spots: Spot[] = [
    { betId: "small", box: small, print: { style: "bonus", text: "Small", numbers: [2, 3, 4, 5, 6] } },
    word("all", all, "All"),
    { betId: "tall", box: tall, print: { style: "bonus", text: "Tall", numbers: [8, 9, 10, 11, 12] } },
    { betId: "fire", box: fire, print: { style: "fire" } },
    word("any-7", seven, "Any seven", true),
    ...cells(hard, [3, 5, 4, 2], 2).map(
      ([die, cell]): Spot => ({ betId: `hard-${2 * die}`, box: cell, print: { style: "dice", dice: [die, die] } }),
    ),
    ...cells(horn, Object.entries(HORN)).map(
      ([[betId, dice], cell]): Spot => ({ betId, box: cell, print: { style: "dice", dice } }),
    ),
    ...cells(combined, Object.entries({ horn: "Horn", world: "World", "c-and-e": "C & E" })).map(
      ([[betId, text], cell]) => word(betId, cell, text),
    ),
    word("any-craps", craps, "Any craps", true),
    ...cells(hops, HOPS, hops.width > hops.height ? 7 : 3).map(
      ([dice, cell]): Spot => ({ betId: `hop-${dice.join("-")}`, box: cell, print: { style: "hop", dice } }),
    ),
  ];
  return { spots, hopsCaption: within(caption, 0.5, 0.6) };
}

/** Lists the spots of the centre, for a plan that gives them boxes of its own. */
export function centreSpots(): readonly Spot[] {
  return centre(tallCentre(box(0, 0, 1, 1))).spots;
}

const WIDE = { height: 534, leastWidth: 1120, mostWidth: 1600 };

/** Lays out one end of a casino table beside its centre. On a low screen the layout is stretched to fill the width. */
export function widePlan(input: PlanInput, aspect: number): Plan {
  const width = Math.min(WIDE.mostWidth, Math.max(WIDE.leastWidth, WIDE.height * aspect));
  const end = Math.round(width * 0.68);
  const toEnd = (x: number, y: number, height: number): Box => box(x, y, end - x, height);
  const [dontPass, layOdds] = columns(toEnd(190, 384, 44), [7, 2]);
  const { spots, hopsCaption } = centre(tallCentre(box(end + 20, 10, width - end - 30, 514)));
  return {
    width,
    height: WIDE.height,
    hopsCaption,
    puck: { off: [38, 38], scale: 1 },
    spots: [
      {
        betId: "pass",
        box: toEnd(106, 428, 56),
        print: { style: "line" },
        outline: `M106 428H${end - 28}a28 28 0 0 1 0 56H106`,
        arm: "M106 484a96 96 0 0 1-96-96V100a28 28 0 0 1 56 0V388a40 40 0 0 0 40 40",
      },
      { betId: "pass-odds", box: box((end - 100) / 2, 490, 206, 36), print: { style: "behind", text: "Pass odds" } },
      word("dont-pass", dontPass, "Don’t pass bar"),
      ...minor(layOdds, { "dont-pass-odds": "Lay odds" }),
      { betId: "field", box: toEnd(190, 288, 96), print: { style: "field" } },
      { betId: "come", box: toEnd(66, 214, 74), print: { style: "come" } },
      word("dont-come", box(66, 10, 76, 204), "Don’t\ncome\nbar"),
      ...cells(toEnd(142, 10, 204), input.numbers).flatMap(([number, cell]) =>
        numberBox(cell, number, input, [38, 128, 38]),
      ),
      { betId: "big-6", box: box(66, 288, 124, 70), print: { style: "big", number: 6 } },
      {
        betId: "big-8",
        box: box(66, 358, 124, 70),
        print: { style: "big", number: 8 },
        outline: "M66 358H190V428H106a40 40 0 0 1-40-40Z",
      },
      ...spots,
    ],
  };
}

const NARROW = { tallWidth: 360, leastSquatWidth: 430, leastHeight: 300 };

/**
 * Lays out one of a phone's two pages, the line or the centre, with spots big enough for a finger. If the felt is wider
 * than it is tall, the numbers take one row instead of two and the hops go beside the rest of the centre.
 */
export function narrowPlan(input: PlanInput, page: "line" | "centre", aspect: number): Plan {
  const squat = aspect > 1;
  const width = squat ? Math.max(NARROW.leastSquatWidth, NARROW.leastHeight * aspect) : NARROW.tallWidth;
  const height = width / aspect;
  const whole = inset(box(0, 0, width, height), 4, 4);
  if (page === "centre") return { width, height, puck: null, ...centre((squat ? squatCentre : tallCentre)(whole)) };
  const perRow = Math.ceil(input.numbers.length / (squat ? 1 : 2));
  const [numbers, comes, field, donts, line] = rows(whole, [squat ? 156 : 232, 44, 62, 42, 54]);
  const [dontCome, come] = columns(comes, [1, 2]);
  const [bigs, dontPass, layOdds] = columns(donts, [4, 5, 3]);
  const [pass, odds] = columns(line, [3, 1]);
  return {
    width,
    height,
    puck: { off: within(come, 0.91), scale: 0.72 },
    spots: [
      { betId: "pass", box: pass, print: { style: "line" } },
      ...minor(odds, { "pass-odds": "Pass odds" }),
      word("dont-pass", dontPass, "Don’t pass"),
      ...minor(layOdds, { "dont-pass-odds": "Lay odds" }),
      { betId: "field", box: field, print: { style: "field" } },
      { betId: "come", box: come, print: { style: "come" } },
      word("dont-come", dontCome, "Don’t come"),
      ...cells(numbers, input.numbers, perRow).flatMap(([number, cell]) =>
        numberBox(inset(cell, 1.5, 2.5), number, input, [27, 62, 27]),
      ),
      ...big(bigs),
    ],
  };
}
