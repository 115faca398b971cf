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

/** The path of an arrow that swings over the middle of the table, and the spot on it for the card. */
export function arrowBetween(from: Disc, to: Disc, middle: Point): { path: string; spot: Point } {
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
  return {
    path: `M${written(start)}Q${written(bend, tip)}M${barbs}`,
    spot: between(between(start, bend, share), between(bend, tip, share), share),
  };
}

/** Where a card that is aimed at nobody lies: at its player's shoulder. */
export const beside = ({ x, y, radius }: Disc): Point => ({ x: x - radius - 2, y: y + radius * 0.2 });
