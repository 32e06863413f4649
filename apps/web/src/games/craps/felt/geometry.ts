export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Point = readonly [x: number, y: number];

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

export function inset({ x, y, width, height }: Box, sides: number, ends: number): Box {
  return box(x + sides, y + ends, width - 2 * sides, height - 2 * ends);
}

/** Returns the point that lies these fractions of the way across and down a box. */
export function within({ x, y, width, height }: Box, across = 0.5, down = 0.5): Point {
  return [x + width * across, y + height * down];
}

type Boxes<Weights extends readonly number[]> = { readonly [Index in keyof Weights]: Box };

function shares(weights: readonly number[]): { start: number; size: number }[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let end = 0;
  return weights.map((weight) => {
    end += weight;
    return { start: (end - weight) / total, size: weight / total };
  });
}

/** Cuts a box into columns whose widths are in proportion to the weights. */
export function columns<const Weights extends readonly number[]>(whole: Box, weights: Weights): Boxes<Weights> {
  const { x, y, width, height } = whole;
  return shares(weights).map(({ start, size }) => box(x + width * start, y, width * size, height)) as Boxes<Weights>;
}

export function rows<const Weights extends readonly number[]>(whole: Box, weights: Weights): Boxes<Weights> {
  const { x, y, width, height } = whole;
  return shares(weights).map(({ start, size }) => box(x, y + height * start, width, height * size)) as Boxes<Weights>;
}

/** Gives each item an equal cell of a box, filling it a row at a time. */
export function cells<T>(whole: Box, items: readonly T[], perRow = items.length): [item: T, cell: Box][] {
  const width = whole.width / perRow;
  const height = whole.height / Math.ceil(items.length / perRow);
  return items.map((item, index) => [
    item,
    box(whole.x + (index % perRow) * width, whole.y + Math.floor(index / perRow) * height, width, height),
  ]);
}

/** Returns the nearest item in an arrow key's direction. Distance to the side counts double. */
export function neighbour<T extends { readonly box: Box }>(
  items: readonly T[],
  from: T,
  [right, down]: Point,
): T | undefined {
  const [x, y] = within(from.box);
  const gap = (at: number, start: number, size: number): number => Math.max(0, start - at, at - start - size);
  let best: { item: T; distance: number } | undefined;
  for (const item of items) {
    const [itemX, itemY] = within(item.box);
    const ahead = right ? gap(x, item.box.x, item.box.width) : gap(y, item.box.y, item.box.height);
    if (ahead === 0 || (itemX - x) * right + (itemY - y) * down <= 0) continue;
    const aside = right ? gap(y, item.box.y, item.box.height) : gap(x, item.box.x, item.box.width);
    const distance = ahead + 2 * aside;
    if (!best || distance < best.distance) best = { item, distance };
  }
  return best?.item;
}
