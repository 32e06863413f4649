import { afterAll, beforeAll, expect, test } from "vitest";
import { TestServer } from "../../server/test/test-server.ts";
import { bots } from "../src/kit/bots/index.ts";
import { PLAYER, STANDARD, TestSeat } from "./seat.ts";

let server: TestServer;
beforeAll(async () => {
  server = await TestServer.start();
});
afterAll(() => server.stop());

/** Returns the shopping bot's actions on a seed. Targets are left out, so that each is answered through its choice. */
function script(seed) {
  const seat = new TestSeat({ mode: "run", seed, rigged: false });
  const actions = Array.from(seat.playedBy(bots.quick)).flatMap(({ targets = [], ...action }) => [
    action,
    ...targets.map((option) => ({ type: "CHOOSE", option })),
  ]);
  const had = (type, matches) =>
    seat.events.some((event) => event.type === type && matches(STANDARD.content.product(event.product).def, event));
  const complete =
    had("GAINED", ({ kind }) => kind === "core") &&
    had("GAINED", ({ kind }) => kind === "permanent") &&
    had("LOST", ({ targets }, { how }) => targets.length > 0 && how === "used") &&
    had("POSITION_CLOSED", ({ side }) => side === "loan");
  return complete ? { seed, actions, end: seat.view } : undefined;
}

test("a run with a core, a permanent, a targeted item and a loan is played over REST, and watched", async () => {
  let found: ReturnType<typeof script>;
  for (let attempt = 0; !found && attempt < 200; attempt++) found = script(`hosted-${attempt}`);
  const { seed, actions, end } = found;
  const visitor = server.visitor();
  const ann = await visitor.open({ game: "blackjack", mode: "run", player: PLAYER, seed });
  const bob = await server.visitor().join(ann.id, "Bob", "spectator");
  expect(await visitor.attempt(bob, { type: "DEAL", amount: 25 })).toMatchObject({
    body: { code: "SPECTATOR_CANNOT_BET" },
  });

  let frame = await visitor.look(ann);
  const prompts = [];
  for (const action of actions) {
    if (frame.choice) prompts.push(frame.choice.prompt);
    frame = await visitor.act(ann, action);
    if (frame.view.phase === "playing") expect(frame.view.dealer.cards[1]).toBeNull();
  }
  expect(prompts).toEqual(
    expect.arrayContaining(["Choose a core for this run.", expect.stringMatching(/^Choose a (card|draw|rank) for/)]),
  );
  expect(frame).toMatchObject({ over: true, view: { run: end.run, tally: end.tally, hands: end.hands } });
  expect((await visitor.look(bob)).view.seats[0]).toEqual(end.seats[0]);
});
