import { isGenuineReceipt, seatOfPlayer } from '@ninelives/engine';
import { MAX_DISPUTES_PER_SEAT, type NewDispute, type NewRuling, type Player, signReceipt } from '@ninelives/events';
import { ApiError } from '../platform/api-error.ts';
import { nativeSignatureCheck } from '../platform/signing/native.ts';
import { derivedId } from '../platform/storage/ids.ts';
import type { Database, Tables } from '../platform/storage/tables.ts';
import type { DisputeNeeds } from './needs.ts';

/** The database hands out each number once, so the limit holds however many nodes are asked at the same time. */
async function insertDispute(db: Database, row: Omit<Tables['disputes'], 'number'>): Promise<void> {
  const filed = db
    .selectFrom('disputes')
    .select('id')
    .where('match_id', '=', row.match_id)
    .where('seat', '=', row.seat);
  for (;;) {
    const earlier = await filed.execute();
    if (earlier.some(({ id }) => id === row.id)) return;
    if (earlier.length >= MAX_DISPUTES_PER_SEAT) throw new ApiError('too-many-disputes');
    await db
      .insertInto('disputes')
      .values({ ...row, number: earlier.length + 1 })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Returns the dispute's id. The same words at the same step are the same dispute, so a request may be repeated. */
export async function openDispute(
  services: DisputeNeeds,
  player: Player,
  match: string,
  filing: NewDispute,
): Promise<string> {
  const { db, matches, signer, clock } = services;
  const { game, head } = await matches.current(match);
  const seat = seatOfPlayer(game, player.id);
  const { seq, reason, claim = 'other', receipt = signReceipt(match, head, signer) } = filing;
  if (seat === null) throw new ApiError('not-a-player');
  if (game.status === 'lobby') throw new ApiError('not-started');
  if (seq > head.seq) throw new ApiError('no-such-step');
  // A true receipt that the log contradicts is the best evidence there is, so only the signature is checked.
  if (receipt.match !== match || receipt.key !== signer.key || !isGenuineReceipt(receipt, nativeSignatureCheck)) {
    throw new ApiError('bad-receipt');
  }

  const id = derivedId(JSON.stringify(['dispute', match, seat, seq, claim, reason]));
  await insertDispute(db, {
    id,
    match_id: match,
    seat,
    player_id: player.id,
    player_name: player.name,
    seq,
    claim,
    reason,
    receipt: JSON.stringify(receipt),
    opened_at: clock.now(),
  });
  return id;
}

/** Of two rulings made at once both are kept, and the one that is written second stands. */
export async function addRuling(
  { db, clock }: DisputeNeeds,
  moderator: Player,
  dispute: string,
  ruling: NewRuling,
): Promise<void> {
  const next = db
    .selectFrom('rulings')
    .select((row) => row(row.fn.countAll<number>(), '+', 1).as('next'))
    .where('dispute_id', '=', dispute);
  const signed = { ...ruling, dispute_id: dispute, moderator_id: moderator.id, moderator_name: moderator.name };
  for (let written = false; !written; ) {
    const rows = await db
      .insertInto('rulings')
      .values({ ...signed, number: next, ruled_at: clock.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('number')
      .execute();
    written = rows.length > 0;
  }
}
