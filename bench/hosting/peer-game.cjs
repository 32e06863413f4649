// A small fraction of craps for boardgame.io: a field bet and a roll, with no list of moves, and with undo turned off.
module.exports = {
  name: "craps",
  disableUndo: true,
  setup: () => ({ history: [], seats: [0, 1].map(() => ({ bankroll: 1000, field: 0 })) }),
  turn: { activePlayers: { all: "betting" } },
  moves: {
    bet: {
      client: false,
      move({ G, playerID }, amount) {
        G.seats[playerID].bankroll -= amount;
        G.seats[playerID].field += amount;
      },
    },
    roll: {
      client: false,
      move({ G, random }) {
        const dice = random.D6(2);
        G.history = [...G.history.slice(-11), dice];
        for (const seat of G.seats) {
          if (dice[0] + dice[1] < 5 || dice[0] + dice[1] > 8) seat.bankroll += 2 * seat.field;
          seat.field = 0;
        }
      },
    },
  },
};
