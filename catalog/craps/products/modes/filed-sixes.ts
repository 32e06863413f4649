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
  onArrive: () => [setFace("1-6", 3), setFace("2-6", 3)],
});
