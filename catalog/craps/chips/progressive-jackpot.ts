import { addPayout, defineChip, justWon, LONG_SHOTS, lossesOn, percent, percentOf, winsOn } from "@boxman/sdk";

export default defineChip({
  id: "progressive-jackpot",
  name: "Progressive Jackpot",
  side: "bettor",
  rarity: "uncommon",
  icon: "open-treasure-chest",
  synergyTags: ["longshot"],
  knobs: { share: percent(700, { max: 5000 }) },
  text: "{share} of each losing long shot (a hop, 2, 12 or bonus bet) goes into a pot (now {memory}), which the next winning one takes.",
  needsBets: LONG_SHOTS,
  memory: 0,
  remember(pot, event, { knobs }) {
    if (event.type !== "settled") return pot;
    const fed = lossesOn(event.events, LONG_SHOTS).reduce((sum, { stake }) => sum + percentOf(stake, knobs.share), 0);
    return justWon(event, LONG_SHOTS) > 0 ? fed : pot + fed;
  },
  onPostResolve(events, { memory }) {
    const [first] = winsOn(events, LONG_SHOTS);
    return events.map((event) => (event === first ? addPayout(event, memory) : event));
  },
});
