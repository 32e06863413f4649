import { addShareOfStake, BOX_NUMBERS, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "terrace",
  name: "Terrace",
  side: "bettor",
  rarity: "uncommon",
  icon: "village",
  enabled: false,
  synergyTags: ["place"],
  needsBets: ["place"],
  knobs: { share: percent(40) },
  text: "A place bet also pays {share} of its stake for each number beside it that you have placed, in the row 4, 5, 6, 8, 9, 10.",
  reads: ["layout"],
  onPostResolve(events, { knobs, layout, roll }) {
    const beside = BOX_NUMBERS.filter(
      (number, at) =>
        (BOX_NUMBERS[at - 1] === roll.total || BOX_NUMBERS[at + 1] === roll.total) && `place-${number}` in layout,
    );
    return onWins(events, ["place"], (win) => addShareOfStake(win, knobs.share * beside.length));
  },
});
