export const COLOURS = ["var(--accent)", "var(--info)", "var(--warn)", "var(--rare)"];

export const AXIS = { tick: { fill: "var(--muted)", fontSize: 11 }, tickLine: false, axisLine: false } as const;

export const GRID = { stroke: "var(--line)", vertical: false } as const;

export const TOOLTIP = {
  isAnimationActive: false,
  cursor: { stroke: "var(--line-strong)" },
  contentStyle: { background: "var(--raised)", border: "1px solid var(--line)", borderRadius: 6, fontSize: 12 },
} as const;

export const LEGEND = {
  iconType: "plainline",
  iconSize: 12,
  itemSorter: null,
  wrapperStyle: { fontSize: 11 },
} as const;

export const FILLING = {
  responsive: true,
  width: "100%",
  height: "100%",
  margin: { top: 8, right: 8, bottom: 0, left: 0 },
} as const;
