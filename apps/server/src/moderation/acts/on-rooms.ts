import { ApiError } from '../../platform/api-error.ts';
import { isPlaying } from '../../rooms/state.ts';
import type { Rules } from './rule.ts';

export const ON_ROOMS: Rules<'close-room'> = {
  'close-room': {
    async plan({ rooms }, { room }, moderator) {
      const { state } = await rooms.get(room).refresh();
      if (state.closed) throw new ApiError('nothing-to-do');
      if (isPlaying(state, moderator)) throw new ApiError('own-case');
      const others = state.members.map(({ player }) => player).filter((player) => player !== moderator);
      return { room, match: state.match?.id, concerned: others };
    },
    async spread({ rooms }, { room }) {
      await rooms.get(room).submit(null, [({ closed }) => (closed ? [] : [{ type: 'closed' }])]);
    },
  },
};
