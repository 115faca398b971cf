/** The first `limit` items of each player. */
export function byPlayer<Item>(entries: Iterable<readonly [string, Item]>, limit: number): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const [player, item] of entries) {
    const group = groups.get(player) ?? [];
    if (group.length < limit) groups.set(player, [...group, item]);
  }
  return groups;
}
