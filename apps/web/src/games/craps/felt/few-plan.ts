import { type Box, box, cells, columns, inset } from "./geometry.ts";
import { big, centreSpots, minor, numberBox, type Plan, type PlanInput, type Spot, word } from "./plan.ts";

/** A band is a strip across the felt. It is `height` high when there is just enough room. */
interface Band {
  readonly height: number;
  spots(area: Box): Spot[];
}

const TALL_WIDTH = 360;
const SQUAT = { leastHeight: 330, leastWidth: 430, mostBandWidth: 720 };
/** The puck and the words beside it take this much at the top. */
const HEADING = 44;
const GAP = 8;
/** Bands grow or shrink to fill the felt, within these bounds. */
const STRETCH = { least: 0.7, most: 1.2 };
/** More bands than fit in this height are no easier to read than the whole layout. */
const MOST_HEIGHT = 600;

function numberBands(input: PlanInput, shown: ReadonlySet<string>, squat: boolean): Band[] {
  const any = (...bets: string[]): boolean =>
    input.numbers.some((number) => bets.some((bet) => shown.has(`${bet}-${number}`)));
  const behind = any("lay", "dont-come", "dont-come-odds") || shown.has("dont-come") ? 27 : 0;
  const front = any("buy", "put", "put-odds") ? 27 : 0;
  const travelling = any("come", "come-odds") || shown.has("come");
  if (input.numbers.length === 0 || !(behind || front || travelling || any("place"))) return [];
  const weights = [behind, behind || front ? 66 : 92, front] as const;
  const lines = squat ? 1 : 2;
  const spots = (area: Box): Spot[] =>
    cells(area, input.numbers, Math.ceil(input.numbers.length / lines))
      .flatMap(([number, cell]) => numberBox(inset(cell, 1.5, 1.5), number, input, weights))
      .filter((spot) => spot.box.height > 0);
  return [{ height: lines * (weights[0] + weights[1] + weights[2]), spots }];
}

/** Makes a band of the given spots, as many as are shown, in rows of equal cells. */
function gridBand(all: readonly Spot[], shown: ReadonlySet<string>, mostInRow: number, rowHeight: number): Band[] {
  const spots = all.filter(({ betId }) => shown.has(betId));
  const lines = Math.ceil(spots.length / mostInRow);
  const place = (area: Box): Spot[] =>
    cells(area, spots, Math.ceil(spots.length / lines)).map(([spot, cell]) => ({ ...spot, box: cell }));
  return lines === 0 ? [] : [{ height: lines * rowHeight, spots: place }];
}

/** Makes the band of a line bet, with its odds beside it if they are shown. */
function lineBand({ betId, print }: Spot, odds: string, shown: ReadonlySet<string>): Band[] {
  const oddsId = `${betId}-odds`;
  const spots = (area: Box): Spot[] => {
    const [flat, beside] = columns(area, [3, 1]);
    if (!shown.has(oddsId)) return [{ betId, print, box: area }];
    return [{ betId, print, box: flat }, ...minor(beside, { [oddsId]: odds })];
  };
  return shown.has(betId) || shown.has(oddsId) ? [{ height: 58, spots }] : [];
}

function bandsOf(input: PlanInput, shown: ReadonlySet<string>, squat: boolean): Band[] {
  const unplaced = box(0, 0, 0, 0);
  const spot = (betId: string, style: "line" | "come" | "field"): Spot => ({ betId, box: unplaced, print: { style } });
  const centre = (...styles: string[]): Spot[] => centreSpots().filter(({ print }) => styles.includes(print.style));
  return [
    ...numberBands(input, shown, squat),
    ...gridBand(centre("bonus", "fire"), shown, squat ? 2 : 1, 50),
    ...gridBand([...centre("dice", "word"), ...big(unplaced)], shown, squat ? 5 : 2, 58),
    ...gridBand(centre("hop"), shown, squat ? 11 : 7, 36),
    ...gridBand([word("dont-come", unplaced, "Don’t come"), spot("come", "come")], shown, 2, 48),
    ...gridBand([spot("field", "field")], shown, 1, 110),
    ...lineBand(word("dont-pass", unplaced, "Don’t pass"), "Lay odds", shown),
    ...lineBand(spot("pass", "line"), "Pass odds", shown),
  ];
}

/** Lays out only some of the bets, in large bands. It returns nothing if they are too many to fit. */
export function fewPlan(input: PlanInput, shown: ReadonlySet<string>, aspect: number): Plan | undefined {
  const squat = aspect > 1;
  const bands = bandsOf(input, shown, squat);
  const wanted = bands.reduce((sum, { height }) => sum + height, 0);
  const fixed = HEADING + GAP * (bands.length + 1);
  const squatWidth = Math.max(SQUAT.leastWidth, Math.max(SQUAT.leastHeight, fixed + wanted) * aspect);
  const width = squat ? squatWidth : TALL_WIDTH;
  const height = width / aspect;
  const stretch = Math.min(STRETCH.most, (height - fixed) / wanted);
  if (stretch < STRETCH.least || wanted > MOST_HEIGHT) return undefined;
  const bandWidth = Math.min(SQUAT.mostBandWidth, width - 2 * GAP);
  const left = (width - bandWidth) / 2;
  const top = (height - fixed - wanted * stretch) / 2;
  let y = top + HEADING + GAP;
  const spots = bands.flatMap((band) => {
    const area = box(left, y, bandWidth, band.height * stretch);
    y += area.height + GAP;
    return band.spots(area);
  });
  const heading = top + HEADING / 2 + GAP / 2;
  return { width, height, spots, heading: [width / 2 + 18, heading], puck: { off: [left + 22, heading], scale: 0.8 } };
}
