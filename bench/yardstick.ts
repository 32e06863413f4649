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

const rotate = (word: number, by: number): number => (word << by) | (word >>> (32 - by));

/**
 * About the least that a program with fair dice could do for a roll: 10 on the pass line with full odds as one table,
 * xoshiro128** without bias, and no bankroll, other bets or chips. It gives the net result, so the work must be done.
 */
export function yardstick(rolls: number): number {
  const moves = MOVES;
  let [s0, s1, s2, s3, row, net] = [1, 2, 3, 0x2545f491, 0, 0];
  for (let left = rolls; left > 0; ) {
    const bits = Math.imul(rotate(Math.imul(s1, 5), 7), 9) >>> 1;
    const carried = s1 << 9;
    s2 ^= s0;
    s3 ^= s1;
    s1 ^= s2;
    s0 ^= s3;
    s2 ^= carried;
    s3 = rotate(s3, 11);
    if (bits > 0x7fff_ffff - 20) continue;
    const move = moves[row + (bits % 36)] as number;
    net = (net + (move >> 9)) | 0;
    row = move & 511;
    left--;
  }
  return net;
}
