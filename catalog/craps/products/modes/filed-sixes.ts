import { defineProduct, setFace } from "@boxman/sdk";

export default defineProduct({
  id: "filed-sixes",
  name: "Filed Sixes",
  kind: "upgrade",
  icon: "dice-six-faces-three",
  mode: "no-sixes",
  offered: false,
  side: "shooter",
  text: "The 6 on each die starts as a second 3.",
  reads: ["faces"],
  // The dice are the table's, so a player who joins later must not undo what has been done to them since.
  onArrive: (_event, { faces }) => (faces[1][5] === 6 ? [setFace("1-6", 3), setFace("2-6", 3)] : []),
});
