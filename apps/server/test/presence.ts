import { sql } from 'kysely';
import { expect, onTestFinished, vi } from 'vitest';

/** Makes these players' closed and expected sockets older, in place of waiting. */
export async function passTimeFor(nodes, clients, ms) {
  for (const { services } of nodes) {
    const noOutage = vi.spyOn(services.clock, 'troubleAt', 'get').mockReturnValue(0);
    onTestFinished(() => noOutage.mockRestore());
  }
  const players = clients.map(({ player }) => player);
  await sql`update presence set left_at = left_at - ${ms} where player_id = any (${players})`.execute(
    nodes[0].services.db,
  );
}

/** Closes a player's last connection, as if that had been `ms` ago. */
export async function closeTab(nodes, client, connection, ms = 8000) {
  await Promise.all(nodes.map(({ services }) => services.presence.written()));
  connection.close();
  const open = nodes[0].services.db
    .selectFrom('presence')
    .selectAll()
    .where('player_id', '=', client.player)
    .where('left_at', 'is', null);
  await expect.poll(() => open.execute()).toEqual([]);
  await passTimeFor(nodes, [client], ms);
}

/** A connection that is closed after the test, once it has been welcomed. */
export async function opened(connection) {
  onTestFinished(() => connection.close());
  await expect.poll(() => connection.getState().connection, { interval: 10 }).toBe('open');
  return connection;
}
