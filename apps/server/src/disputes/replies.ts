import { type Dispute, MAX_REPLIES_PER_PLAYER } from '@ninelives/events';
import { ApiError } from '../platform/api-error.ts';
import { derivedId } from '../platform/storage/ids.ts';
import { playedIn } from './docket.ts';
import type { DisputeNeeds } from './needs.ts';

/** The same words are the same reply, so a request may be repeated. Each number is handed out once, as for disputes. */
export async function addReply({ db, clock }: DisputeNeeds, player: string, dispute: Dispute, text: string) {
  if (!(await playedIn(db, dispute.match, player))) throw new ApiError('not-a-player');
  if (!dispute.ended) throw new ApiError('match-not-ended');
  const id = derivedId(JSON.stringify(['reply', dispute.id, player, text]));
  const own = db
    .selectFrom('dispute_replies')
    .select('id')
    .where('dispute_id', '=', dispute.id)
    .where('player_id', '=', player);
  for (;;) {
    const earlier = await own.execute();
    if (earlier.some((reply) => reply.id === id)) return;
    if (earlier.length >= MAX_REPLIES_PER_PLAYER) throw new ApiError('too-many-replies');
    await db
      .insertInto('dispute_replies')
      .values({
        id,
        dispute_id: dispute.id,
        player_id: player,
        number: earlier.length + 1,
        text,
        replied_at: clock.now(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
