import { readShared, removeNote } from '../../notes/notebooks.ts';
import { ApiError, noSuch } from '../../platform/api-error.ts';
import { erase, findMessage } from '../../rooms/chat/messages.ts';
import { closeMessageReports } from '../reports.ts';
import { type Rules, requireOutsider } from './rule.ts';

export const ON_WORDS: Rules<'remove-message' | 'remove-note'> = {
  'remove-message': {
    async plan({ db }, { room, message }, moderator) {
      const row = await findMessage(db, room, message);
      if (!row) throw noSuch('message');
      requireOutsider(moderator, [row.player_id]);
      if (row.text === null) throw new ApiError('nothing-to-do');
      return {
        ...{ room, player: row.player_id, concerned: [row.player_id], exhibit: row.text },
        async store(transaction) {
          await erase(transaction, row);
          await closeMessageReports(transaction, room, message, moderator);
        },
      };
    },
    async spread({ rooms }, { room, message }, by) {
      // The event tells a node that misses the nudge.
      await rooms.get(room).submit(null, [() => [{ type: 'erased', message, by }]]);
    },
  },

  'remove-note': {
    async plan({ db }, { notebook, seq }, moderator) {
      const { match, author, notes } = await readShared(db, notebook);
      requireOutsider(moderator, [author.id]);
      const note = notes.find((written) => written.seq === seq);
      if (!note) throw new ApiError('nothing-to-do');
      return {
        ...{ match, player: author.id, concerned: [author.id], exhibit: note.text },
        store: (transaction) => removeNote(transaction, { match, player: author.id, seq }),
      };
    },
  },
};
