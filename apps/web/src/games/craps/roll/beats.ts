import type { CrapsEvent, CrapsView } from "@boxman/craps";
import { money } from "#table/pieces/money.ts";
import { type Beat, type Change, foldBeats } from "#table/play/game-screen.ts";
import type { SoundName } from "#table/play/sound.ts";
import { lastReward } from "../run/reward.ts";
import { featuredBettor } from "../use-craps.ts";
import { bendNote, boostNote, gainOf, headline, lastRoll, netOf, type RollReport } from "./roll-report.ts";
import { type Banner, upsetsOf } from "./upsets.ts";

/** Describes what is drawn over the felt during one beat of an animation. */
export type Scene =
  | {
      readonly dice: readonly [number, number];
      /** The stickman's call is missing until the chips have finished changing the dice. */
      readonly call?: string;
      /** This is what the roll has won or lost so far. */
      readonly tally?: number | undefined;
    }
  | Banner;

const THROW_MS = 720;
const CALL_MS = 380;
const RESULT_MS = 620;
const BANNER_MS = 1400;
const BOSS_MS = 2200;

function soundOf({ rolled, settled }: RollReport): SoundName | undefined {
  const net = netOf(settled);
  if (net !== 0) return net > 0 ? "win" : "lose";
  return rolled.point === null && !rolled.ending ? "point" : undefined;
}

/** Animates a roll: the dice land, shooter chips change them, and then each bettor chip changes the payout in turn. */
function rollBeats(report: RollReport): Beat<Scene>[] {
  const { rolled, bends, boosts, settled } = report;
  const final = { dice: rolled.dice, call: headline(rolled) };
  const net = netOf(settled);
  let tally = boosts.reduce((rest, step) => rest - gainOf(step), net);
  const before: Beat<Scene>[] = boosts.length > 0 ? [{ ms: CALL_MS, scene: { ...final, tally } }] : [];
  const eventful = settled.length > 0 || final.call !== "";
  return [
    { ms: THROW_MS, sound: "dice", scene: { dice: (bends[0]?.before ?? rolled).dice } },
    ...foldBeats(bends, (step) => ({ note: bendNote(step), scene: { dice: step.after.dice } })),
    ...before,
    ...foldBeats(boosts, (step) => {
      tally += gainOf(step);
      return { note: boostNote(step), scene: { ...final, tally } };
    }),
    {
      ms: eventful ? RESULT_MS : CALL_MS,
      sound: soundOf(report),
      scene: { ...final, tally: settled.length > 0 ? net : undefined },
    },
  ];
}

function beatsOf(event: CrapsEvent, { view, events }: Change<CrapsView>): Beat<Scene>[] {
  if (event.type === "BLIND_CLEARED") {
    const reward = lastReward(events, featuredBettor(view)?.id);
    const detail = reward ? `Your reward is ${money(reward)}` : `You reached ${money(event.target)}`;
    return [{ ms: BANNER_MS, sound: "fanfare", scene: { banner: `Ante ${event.ante} cleared!`, detail } }];
  }
  if (event.type === "BLIND_STARTED" && view.run?.boss && !view.run.ended) {
    const { name, text } = view.run.boss;
    return [{ ms: BOSS_MS, sound: "lose", scene: { banner: `Boss: ${name}`, detail: text, bad: true } }];
  }
  if (event.type === "LEVELLED") return [{ ms: 0, sound: "buy" }];
  const handled =
    (event.type === "POSTING" && event.cause === "stake") || (event.type === "SETTLED" && event.by === "take-down");
  return handled ? [{ ms: 0, sound: "cheque" }] : [];
}

export function beats(change: Change<CrapsView>): Beat<Scene>[] {
  const { before, events } = change;
  const report = lastRoll(events, featuredBettor(before)?.id);
  const rest = (events as readonly CrapsEvent[]).flatMap((event) => beatsOf(event, change));
  for (const scene of upsetsOf(change)) rest.push({ ms: BANNER_MS, sound: scene.bad ? "lose" : "point", scene });
  return report ? [...rollBeats(report), ...rest.filter(({ ms }) => ms > 0)] : rest;
}
