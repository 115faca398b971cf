import { type Game, seatOfPlayer, type Viewer } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';
import { useCallback, useMemo, useState } from 'react';
import { useAccount } from '../../account/account.ts';
import { stored, useStored } from '../../storage/stored.ts';
import { type Mark, marksOf } from '../reel/marks.ts';
import type { Perspective } from '../reel/perspective.ts';
import { type Frame, foldReel, type Reel } from '../reel/reel.ts';
import { indexOfStep, type Step, type Stride, stepsOf, stopFor } from '../reel/steps.ts';
import type { Seek } from '../slots.ts';
import { type Moment, momentIn, searchFor } from './address.ts';
import { useAddress } from './useAddress.ts';
import { type Horizon, useHorizon } from './useHorizon.ts';

export const preferredStride = stored<Stride>('replay-stride', (found) => (found === 'event' ? found : 'action'));

export interface Playhead extends Reel, Horizon {
  seq: number;
  /** What the perspective knew after event `seq`. */
  game: Game;
  /** The state after the last event that can be shown. */
  head: Game;
  perspective: Perspective;
  perspectives: readonly Perspective[];
  /** The seat that the visitor played in. */
  ownSeat: Viewer;
  /** The query that leads to this moment. */
  search: string;
  stride: Stride;
  steps: readonly Step[];
  stepIndex: number;
  /** The current step, as far as it has come. */
  shown: readonly Frame[];
  /** The events that have just been stepped over, to animate. None after a jump. */
  stepped: readonly MatchEvent[] | undefined;
  /** Each at the stop of its step. */
  marks: readonly Mark[];
  seek: Seek;
  /** Stays at the step, and sees it through other eyes. */
  look(perspective: Perspective): void;
  /** A seek that animates what it passes over. */
  advance(seq: number): void;
}

interface Source {
  events: readonly MatchEvent[];
  /** For a live match: whom its events were redacted for. */
  seat?: Viewer;
  /** Given when the address is not the replay's to use. */
  start?: Moment;
}

/** Only a whole log can tell what each seat knew. Redacted events show their own viewer's side, or less. */
function perspectivesOf(head: Game, seat: Viewer | undefined): [Perspective, ...Perspective[]] {
  if (seat !== undefined) return seat === null ? ['spectator'] : [seat, 'spectator'];
  return ['all', 'spectator', ...(head.seed !== null && head.chancesTaken > 0 ? head.seats.keys() : [])];
}

/** Where the replay stands in a log, and all that follows from it. The first event must be `created`. */
export function usePlayhead({ events, seat, start }: Source): Playhead {
  const whole = useMemo(() => foldReel(events, 'all'), [events]);
  const head = lastOf(whole.frames).game;
  const [moment, setMoment] = useState<Moment & { from?: number; moved?: true }>(() => ({
    ...(start ?? momentIn(location.search)),
  }));
  const [headAtFirst] = useState(head.seq);

  const perspectives = useMemo(() => perspectivesOf(head, seat), [head, seat]);
  const ownSeat = seatOfPlayer(head, useAccount()?.id ?? null);
  const usual = perspectives.find((offered) => offered === ownSeat) ?? perspectives[0];
  const perspective = perspectives.find((offered) => offered === moment.perspective) ?? usual;
  const { frames, damage } = useMemo(() => {
    const seen = perspective === 'all' ? whole : foldReel(events.slice(0, whole.frames.length), perspective);
    return { frames: seen.frames, damage: seen.damage ?? whole.damage };
  }, [events, whole, perspective]);

  const stride = useStored(preferredStride);
  const { steps, marks } = useMemo(() => {
    const sound = events.slice(0, frames.length);
    const steps = stepsOf(sound, stride);
    return { steps, marks: marksOf(sound).map((mark) => ({ ...mark, seq: stopFor(steps, mark.seq) })) };
  }, [events, frames.length, stride]);

  const opening = seat === undefined ? (frames.find(({ game }) => game.prompt)?.event.seq ?? head.seq) : headAtFirst;
  const seq = Math.max(1, Math.min(moment.at ?? opening, frames.length));
  const stepIndex = indexOfStep(steps, seq);
  const stepFrom = steps[stepIndex]?.from ?? seq;
  const shown = useMemo(() => frames.slice(stepFrom - 1, seq), [frames, stepFrom, seq]);
  const { from } = moment;
  const stepped = useMemo(
    () => (from === undefined ? undefined : frames.slice(from, seq).map(({ event }) => event)),
    [frames, from, seq],
  );

  const horizon = useHorizon(seq, perspective, frames.length, seat !== undefined);
  const search = searchFor(seq, perspective, usual);
  useAddress(!start, moment.moved || seat !== undefined ? search : null, setMoment);
  const seek = useCallback<Seek>(
    (at, eyes) => setMoment((before) => ({ at, perspective: eyes ?? before.perspective, moved: true })),
    [],
  );
  const look = useCallback((eyes: Perspective) => setMoment(({ at }) => ({ at, perspective: eyes, moved: true })), []);
  const advance = (at: number) => {
    if (at > seq) setMoment({ at, perspective, from: seq, moved: true });
  };

  const { game } = lastOf(shown);
  const position = { seq, game, head, perspective, perspectives, ownSeat, search, stride, stepIndex, shown, stepped };
  return { ...position, ...horizon, frames, damage, steps, marks, seek, look, advance };
}

function lastOf(frames: readonly Frame[]): Frame {
  const last = frames.at(-1);
  if (!last) throw new Error('A replay starts with a "created" event.');
  return last;
}
