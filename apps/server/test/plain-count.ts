// A tournament's standings, counted from its logs by the rules in docs/tournaments.md. It shares no code with the server.

const POINTS = {
  2: [100, 0],
  3: [100, 50, 0],
  4: [100, 67, 33, 0],
  5: [100, 75, 50, 25, 0],
  6: [100, 80, 60, 40, 20, 0],
  7: [100, 83, 67, 50, 33, 17, 0],
  8: [100, 86, 71, 57, 43, 29, 14, 0],
  9: [100, 88, 75, 63, 50, 37, 25, 12, 0],
  10: [100, 89, 78, 67, 56, 44, 33, 22, 11, 0],
};

function readTable(log) {
  const players = log.filter(({ type }) => type === 'joined').map(({ player }) => player);
  const movesOf = (seat, by) => log.filter((event) => event.seat === seat && event.by === by);
  const hasCome = (seat) =>
    movesOf(seat, 'player').length > 0 || movesOf(seat, 'clock').every(({ move }) => move.type === 'pass');
  const leftAt = (seat) =>
    log.findLastIndex((event) => event.seat === seat && ['exploded', 'won'].includes(event.type));
  const came = [...players.keys()].filter(hasCome);
  return { players, came: came.sort((one, other) => leftAt(other) - leftAt(one)).map((seat) => players[seat]) };
}

/** `tables` are `{log, isVoid?, isFinal?}`. Gives `{rank, points, wins, opponents}` for each player who was seated. */
export function plainCount(tables, removed = []) {
  const rows = {};
  for (const { log, isVoid, isFinal } of tables) {
    const { players, came } = readTable(log);
    for (const player of players) {
      rows[player] ??= { points: 0, wins: 0, met: [], inFinal: 99, hasResult: false };
      const [row, place] = [rows[player], came.indexOf(player)];
      row.hasResult ||= !(isFinal && isVoid);
      if (isFinal && !isVoid) row.inFinal = place < 0 ? players.length - 1 : place;
      if (isFinal) continue;
      if (place >= 0) row.points += isVoid ? 50 : POINTS[players.length][place];
      if (isVoid) continue;
      if (place === 0) row.wins++;
      row.met.push(...players.filter((other) => other !== player));
    }
  }
  for (const row of Object.values(rows)) {
    const total = row.met.reduce((sum, other) => sum + rows[other].points, 0);
    row.opponents = Math.round((total * 10) / (row.met.length || 1)) / 10;
    row.merit = (99 - row.inFinal) * 1e12 + row.points * 1e8 + row.wins * 1e5 + row.opponents;
  }
  const ranked = Object.keys(rows).filter((player) => rows[player].hasResult && !removed.includes(player));
  return Object.fromEntries(
    ranked.map((player) => {
      const { points, wins, opponents, merit } = rows[player];
      return [
        player,
        { rank: 1 + ranked.filter((other) => rows[other].merit > merit).length, points, wins, opponents },
      ];
    }),
  );
}

/** The same part of the standings that a tournament shows. */
export const rankedIn = ({ standings }) =>
  Object.fromEntries(
    standings
      .filter(({ rank }) => rank !== null)
      .map(({ player, rank, points, wins, opponents }) => [player, { rank, points, wins, opponents }]),
  );
