import type { ProductFigures, Simulation, SkillRange, Unused } from "@boxman/lab";
import { wrap } from "../terminal/wrap.ts";
import { amount, bar, columns, points, quantiles, share, withInterval } from "./figures.ts";

const WIDTH = 100;

const UNUSED_WORDS: Readonly<Record<keyof Unused, string>> = {
  neverOffered: "never offered",
  neverPicked: "never picked",
  neverFired: "never fired",
};

const hundredths = (value: number): string => amount(value, 2);
const shareOrNone = (value: number | null | undefined): string => (typeof value === "number" ? share(value) : "-");

/** A user's bot goes by the name of its file. */
const named = (bot: string): string => (bot.endsWith(".ts") ? bot : `the ${bot} bot`);

function listed(counts: Readonly<Record<string, number>>, runs: number): string {
  return Object.entries(counts)
    .map(([name, count]) => `${name.replaceAll("_", " ")} ${share(count / runs)}`)
    .join(", ");
}

/** Each line has a column for each bot or, if its text is long, a row. A bot that lacks the figure gives nothing. */
const SUMMARY: readonly [label: string, text: (simulation: Simulation) => string | null | undefined, long?: true][] = [
  ["Win rate", ({ wins }) => withInterval(wins, share)],
  ["Stage reached", ({ stage }) => withInterval(stage, hundredths)],
  ["The other's win rate", ({ against }) => against && withInterval(against.wins, share)],
  ["Difference in points", ({ difference }) => difference && withInterval(difference.winRate, points)],
  ["Difference in stage", ({ difference }) => difference && withInterval(difference.stage, hundredths)],
  ["Endings", ({ endings, runs }) => listed(endings, runs), true],
  ["Length of a win", ({ winningPlays }) => winningPlays && quantiles(winningPlays), true],
  ["Inputs in a win", ({ winningInputs }) => winningInputs && quantiles(winningInputs), true],
  ["Score", ({ score }) => score && quantiles(score), true],
  ["Faulted and benched", ({ benched, runs }) => listed(benched, runs), true],
];

function summary(bots: readonly Simulation[]): string[] {
  const short = SUMMARY.filter(([, , long]) => !long)
    .map(([label, text]) => [label, ...bots.map((each) => text(each) ?? "")])
    .filter((row) => row[1]);
  const long = SUMMARY.filter(([, , long]) => long).flatMap(([label, text]) =>
    bots.filter(text).map((each, at) => [at === 0 ? label : "", ...(bots[1] ? [each.bot] : []), text(each) ?? ""]),
  );
  const runs = ["Runs", ...bots.map(({ runs, bot }) => `${amount(runs)}, by ${named(bot)}`)];
  return [columns([runs, ...short]), columns(long)];
}

function stageTable({ bot, runs: all, stages }: Simulation, word: string): string {
  const rows = stages.map(({ stage, runs, ended, endRate, inputs, plays, stakedShare, lostToWon }) => [
    String(stage),
    share(runs / all),
    amount(ended),
    share(endRate.value),
    amount(inputs),
    amount(plays),
    shareOrNone(stakedShare),
    shareOrNone(lostToWon),
    bar(runs / all / 2),
  ]);
  const heads = [
    word.charAt(0).toUpperCase() + word.slice(1),
    "Played",
    "Ended",
    "Of those",
    "Inputs",
    "Plays",
    "Staked",
    "Lost/won",
    "",
  ];
  return `Each ${word}, for ${named(bot)}\n${columns([heads, ...rows], [0, 1, 2, 3, 4, 5, 6, 7])}`;
}

function productTable(
  { products, unused, casual }: SkillRange,
  isShown: (id: string) => boolean,
  unoffered: readonly string[] = [],
): string[] {
  const casualPicks = new Map(casual?.products.map(({ id, pickRate }) => [id, pickRate]));
  const verdict = ({ id, lift }: ProductFigures): string => {
    const figure = lift ? withInterval(lift, points) : UNUSED_WORDS.neverPicked;
    return unused.neverFired.includes(id) ? `${figure}, ${UNUSED_WORDS.neverFired}` : figure;
  };
  const heads = ["Product", "Offered", "Picked", ...(casual ? ["By casual"] : []), "Fired", "Lift, in points"];
  const rows = [
    ...products
      .filter(({ id }) => isShown(id))
      .toSorted((a, b) => (b.lift?.low ?? -1) - (a.lift?.low ?? -1))
      .map((each) => [
        each.id,
        share(each.offerRate),
        share(each.pickRate),
        ...(casual ? [shareOrNone(casualPicks.get(each.id))] : []),
        shareOrNone(each.fireRate),
        verdict(each),
      ]),
    ...unoffered.map((id) => [id, ...heads.slice(2).map(() => "-"), UNUSED_WORDS.neverOffered]),
  ];
  return rows.length > 0 ? [columns([heads, ...rows], casual ? [1, 2, 3, 4] : [1, 2, 3])] : [];
}

function unusedLists({ unused, bot }: Simulation): string[] {
  return Object.entries(UNUSED_WORDS).flatMap(([name, words]) => {
    const ids = unused[name as keyof Unused];
    if (ids.length === 0) return [];
    return wrap(`${ids.length} ${words} in the runs of ${named(bot)}: ${ids.join(", ")}`, WIDTH).join("\n");
  });
}

/** `stage` is the game's word for a stage. The products of `ownPacks` come last, where a terminal leaves them in view. */
export function runsText(range: SkillRange, stage: string, ownPacks: readonly string[]): string {
  const isOwn = (id: string): boolean => ownPacks.some((name) => id.startsWith(`${name}/`));
  const bots = range.casual ? [range, range.casual] : [range];
  return [
    ...summary(bots),
    ...(range.endings.unfinished ? ["An unfinished run was stopped after 20,000 actions, and counts as lost."] : []),
    ...bots.map((each) => stageTable(each, stage)),
    "Ended counts the runs that ended there without a win. Staked is the mean share of the player's money\n" +
      "on a roll or a hand. Lost/won is the stakes lost, as a share of the winnings.",
    ...productTable(range, (id) => !isOwn(id)),
    ...unusedLists(range),
    ...productTable(range, isOwn, range.unused.neverOffered.filter(isOwn)),
    "Intervals are 95%.",
  ].join("\n\n");
}

function rowsOf(simulation: Simulation): { figure: string }[] {
  const { wins, stage, survival, stages, winningInputs, products, unused, against, difference } = simulation;
  const row = (figure: string, subject: string | number, estimate: object): { figure: string } =>
    Object.assign({ figure, subject }, estimate);
  const values = (subject: string | number, figures: Record<string, number | null | undefined>): { figure: string }[] =>
    Object.entries(figures).flatMap(([figure, value]) =>
      typeof value === "number" ? row(figure, subject, { value }) : [],
    );
  return [
    row("winRate", "", wins),
    row("stage", "", stage),
    ...(against ? [row("winRate", "against", against.wins), row("stage", "against", against.stage)] : []),
    ...Object.entries(difference ?? {}).map(([figure, estimate]) => row(figure, "difference", estimate)),
    ...survival.map(({ stage: subject, ...estimate }) => row("survival", subject, estimate)),
    ...products.flatMap(({ id, offerRate, pickRate, fireRate, lift }) => [
      ...values(id, { offerRate, pickRate, fireRate }),
      ...(lift ? [row("lift", id, lift)] : []),
    ]),
    ...Object.entries(unused).flatMap(([figure, ids]) => ids.map((id: string) => row(figure, id, { value: 1 }))),
    ...stages.flatMap(({ stage: subject, endRate, ...figures }) => [
      row("endRate", subject, endRate),
      ...values(subject, figures),
    ]),
    ...values("median", { winningInputs: winningInputs?.median }),
  ];
}

/** The casual bot's figures follow the others, with `casual.` before their names. */
export function runsRows(range: SkillRange): object[] {
  const casual = range.casual ? rowsOf(range.casual) : [];
  return [...rowsOf(range), ...casual.map((row) => ({ ...row, figure: `casual.${row.figure}` }))];
}
