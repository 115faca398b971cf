import { type EditionId, MAX_LOG_EVENTS, type Status } from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { allowFraming } from '../platform/http/headers.ts';
import type { PageDescriber } from '../platform/http/link-preview.ts';
import { type PreviewNeeds, readMoment } from './moment.ts';
import { PICTURE_SIZE } from './picture.ts';

const EDITION_NAMES: Record<EditionId, string> = {
  original: 'Exploding Kittens',
  'original-2025': 'Exploding Kittens',
  zombie: 'Zombie Kittens',
  'zombie-en': 'Zombie Kittens',
  party: 'Exploding Kittens Party Pack',
};

/** None of these says how a match ended, so that a shared replay is not spoilt. */
const INVITATIONS: Record<Status, string> = {
  lobby: 'Take a seat.',
  playing: 'Watch it live.',
  finished: 'Watch the replay.',
  cancelled: 'This table has closed.',
};

/** A mangled moment still leads to its match, as it does in the app. */
export const momentQuery = z.object({
  at: z.coerce.number().int().min(1).max(MAX_LOG_EVENTS).optional().catch(undefined),
});

const originOf = ({ publicUrl }: PreviewNeeds['settings'], { protocol, host }: FastifyRequest) =>
  publicUrl?.replace(/\/$/, '') ?? `${protocol}://${host}`;

export const describeMatchPage =
  (needs: PreviewNeeds): PageDescriber =>
  async (request) => {
    const { db, settings } = needs;
    const [, id] = /^\/matches\/([\w-]{1,64})(?:\?|$)/.exec(request.url) ?? [];
    const match = id && (await db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst());
    if (!match) return null;
    const { at } = momentQuery.parse(request.query);
    const moment = at === undefined ? null : await readMoment(needs, match.id, at);

    const names = new Intl.ListFormat('en-GB').format(match.seats.map(({ name }) => name));
    const table = `${EDITION_NAMES[match.edition]}${names && ` with ${names}`}`;
    const url = `${originOf(settings, request)}/api/matches/${match.id}/preview.png${moment ? `?at=${moment.game.seq}` : ''}`;
    return {
      title: moment?.action ?? table,
      description: `${moment ? `${table}. ` : ''}${INVITATIONS[match.status]}`,
      picture: { url, ...PICTURE_SIZE },
      unlisted: match.visibility !== 'public',
    };
  };

/** It names the host and the game alone, since a chat app keeps a preview for longer than the rest stays true. */
export async function readInvitation({ db, names }: PreviewNeeds, id: string) {
  const room = await db.selectFrom('rooms').select(['code', 'summary']).where('id', '=', id).executeTakeFirst();
  if (!room) return null;
  const { hostId, settings } = room.summary;
  const host = names.of(hostId, room.summary.host);
  return { title: `${EDITION_NAMES[settings.edition]}${host && ` with ${host}`}`, code: room.code };
}

export const describeRoomPage =
  (needs: PreviewNeeds): PageDescriber =>
  async (request) => {
    const [, id] = /^\/r\/([\w-]{1,64})(?:[/?]|$)/.exec(request.url) ?? [];
    const invitation = id && (await readInvitation(needs, id));
    if (!invitation) return null;
    return {
      title: invitation.title,
      description: `Come and play. The room's code is ${invitation.code}.`,
      picture: { url: `${originOf(needs.settings, request)}/api/rooms/${id}/preview.png`, ...PICTURE_SIZE },
      unlisted: true,
    };
  };

/** The app decides by the same prefix, as it is written, to show nothing but a read-only replay. */
export const describeEmbeddedPage: PageDescriber = async (request, reply) => {
  if (!request.url.startsWith('/embed/')) return null;
  allowFraming(reply);
  return { title: 'Nine Lives', description: 'A replay.', unlisted: true };
};
