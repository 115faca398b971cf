// A server with a moderator, and short ways to the things that moderators deal with.
import { beforeAll, onTestFinished } from 'vitest';
import { newPlayer, useTwoNodes } from './cluster.ts';
import { PATIENT_CLOCK } from './wire.ts';

const ADMIN_TOKEN = 'the-admin-token-of-the-club';

/** Moderators are on the first node and players on the second. `moderator` is there once the suite runs. */
export function useClub(servers) {
  const [first, second] = useTwoNodes(servers, { env: { NINELIVES_ADMIN_TOKEN: ADMIN_TOKEN } });

  async function newModerator(name) {
    const client = await newPlayer(first.url, name);
    await client.disputes.setModerator(ADMIN_TOKEN, client.player, true);
    return client;
  }

  const club = {
    ...{ first, second, newModerator },
    players: (...names) => Promise.all(names.map((name) => newPlayer(second.url, name))),
    act: (type, fields, by = club.moderator) => by.moderation.act({ type, reason: 'Club rules', ...fields }),
  };
  beforeAll(async () => {
    club.moderator = await newModerator('Mo');
  });
  return club;
}

/** Closes a live match, room or attention when the test ends. */
export function follow(opened) {
  onTestFinished(() => opened.close());
  return opened;
}

/** The id of a public match that waits for the first of its moves. */
export async function deal(players, seats = players.length) {
  const match = await players[0].createMatch({
    edition: 'original',
    seats,
    visibility: 'public',
    clock: PATIENT_CLOCK,
  });
  for (const player of players) await player.join(match);
  return match.id;
}

/** The id of a public room that they are all in. */
export async function gather([host, ...guests]) {
  const { id } = await host.rooms.create({ edition: 'original', seats: 4, visibility: 'public', clock: PATIENT_CLOCK });
  for (const guest of guests) await guest.rooms.enter(id);
  return id;
}

export const codeOf = (request) =>
  request.then(
    () => 'done',
    ({ code }) => code,
  );
