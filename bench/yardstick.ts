const BOX_NUMBERS = [4, 5, 6, 8, 9, 10];

/** By point × 36 + dice: the gain times 512, plus the next point × 36. */
const MOVES = new Int32Array(11 * 36);
for (const point of [0, ...BOX_NUMBERS]) {
  for (let dice = 0; dice < 36; dice++) {
    const total = Math.floor(dice / 6) + (dice % 6) + 2;
    let [gain, next] = [0, point];
    if (point === 0 && BOX_NUMBERS.includes(total)) next = total;
    else if (point === 0) gain = total === 7 || total === 11 ? 10 : -10;
    else if (total === point) [gain, next] = [70, 0];
    else if (total === 7) [gain, next] = [10 * Math.abs(point - 7) - 70, 0];
    MOVES[point * 36 + dice] = gain * 512 + next * 36;
  }
}

/**
 * About the least that any program could do for a roll: 10 on the pass line with full odds as one table, dice from
 * Marsaglia's xorshift, and no bankroll, other bets or chips. It gives the net result, so that the work must be done.
 */
export function yardstick(rolls: number): number {
  const moves = MOVES;
  let state = 0x2545f491;
  let row = 0;
  let net = 0;
  for (let done = 0; done < rolls; done++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    const move = moves[row + (((state >>> 8) * 36) >>> 24)] as number;
    net = (net + (move >> 9)) | 0;
    row = move & 511;
  }
  return net;
}
