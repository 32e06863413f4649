import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "the-tall-man",
  name: "The Tall Man",
  game: "blackjack",
  kind: "core",
  icon: "top-hat",
  synergyTags: ["long"],
  knobs: { room: count(1, { max: 9 }) },
  text: "Your bust limit is {room} higher.",
  bustLimit: (limit, { knobs }) => limit + knobs.room,
});
