export interface Point {
  x: number;
  y: number;
}

/** A seat's portrait. */
export interface Disc extends Point {
  radius: number;
}

const BOW = 0.22;
const HEAD = 11;

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

const between = (one: Point, other: Point, share = 0.5): Point => ({
  x: one.x + (other.x - one.x) * share,
  y: one.y + (other.y - one.y) * share,
});

const written = (...points: Point[]) => points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ');

/** The path of an arrow that swings over the middle of the table, and spots on it for the card, the best first. */
export function arrowBetween(from: Disc, to: Disc, middle: Point): { path: string; spots: Point[] } {
  // Bowed to its own left as well, so that an answer does not lie on the arrow that it answers.
  const pulled = between(between(from, to), middle, 0.7);
  const bend = { x: pulled.x + (to.y - from.y) * BOW, y: pulled.y - (to.x - from.x) * BOW * 0.4 };
  const start = towards(from, bend, from.radius);
  const tip = towards(to, bend, to.radius + 4);
  const neck = towards(tip, bend, HEAD);
  const [dx, dy] = [(tip.y - neck.y) * 0.7, (neck.x - tip.x) * 0.7];
  const barbs = written({ x: neck.x + dx, y: neck.y + dy }, tip, { x: neck.x - dx, y: neck.y - dy });
  // The card stays by its player. Further along it could lie on a bystander, and seem to be theirs.
  const share = Math.min(0.3, (from.radius * 0.8) / (Math.hypot(bend.x - start.x, bend.y - start.y) || 1));
  const along = (part: number) => between(between(start, bend, part), between(bend, tip, part), part);
  return {
    path: `M${written(start)}Q${written(bend, tip)}M${barbs}`,
    spots: [...[1, 1.4, 1.8].map((times) => along(Math.min(0.4, share * times))), ...shouldersOf(from)],
  };
}

/** Where a card lies that is aimed at nobody, or has no room on its arrow. The last spots cover a cheek. */
export const shouldersOf = ({ x, y, radius }: Disc): Point[] =>
  [
    [-radius - 2, radius * 0.2],
    [-radius - 2, -radius * 0.2],
    [radius * 0.8, -radius * 0.3],
    [radius * 0.3, -radius * 0.3],
    [-radius * 0.6, -radius * 0.3],
  ].map(([dx = 0, dy = 0]) => ({ x: x + dx, y: y + dy }));

export interface Box extends Point {
  width: number;
  height: number;
}

const shared = (start: number, length: number, otherStart: number, otherLength: number) =>
  Math.max(0, Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart));

/** The box of a card at the first of the spots where it covers the least of the labels. */
export function clearest(spots: readonly Point[], width: number, labels: readonly Box[]): Box {
  const height = width * 1.4;
  const covered = (card: Box) =>
    labels.reduce(
      (sum, label) => sum + shared(card.x, width, label.x, label.width) * shared(card.y, height, label.y, label.height),
      0,
    );
  return spots
    .map(({ x, y }) => ({ x: x - width / 2, y: y - height / 2, width, height }))
    .reduce((best, card) => (covered(card) < covered(best) ? card : best));
}
