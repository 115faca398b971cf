import { create, decide, evolveAll, fold, type Game, legalMoves, redact } from '@ninelives/engine';
import { DEFAULT_CLOCK, type Fact, type Move, type Mover, type UnchainedEvent } from '@ninelives/events';
import { DEAL, follows, LEARNER, LESSONS, TUTOR } from './lessons.ts';

export interface GuidedMatch {
  whole: Game;
  /** The match and its log as the learner may see them. */
  game: Game;
  log: readonly UnchainedEvent[];
  /** How many lessons are done. After the last, the learner plays freely. */
  learned: number;
  /** Whether the learner's last try was not the lesson's move, and so was not made. */
  hasStrayed: boolean;
}

export function begin(name: string): GuidedMatch {
  const table = { match: 'guided', edition: 'original-2025', seats: 2, visibility: 'unlisted', host: null } as const;
  const facts: Fact[] = [
    create({ ...table, at: 0, clock: DEFAULT_CLOCK, seed: '0'.repeat(64) }),
    { type: 'joined', seat: LEARNER, name, player: 'learner' },
    { type: 'joined', seat: TUTOR, name: name === 'Mochi' ? 'Pixel' : 'Mochi', player: null, level: 'easy' },
    { type: 'dealt', ...DEAL, turn: LEARNER },
    { type: 'asked', prompt: 1, kind: 'turn', seats: [LEARNER], deadline: DEFAULT_CLOCK.turnMs },
  ];
  const events = facts.map((fact, index): UnchainedEvent => ({ ...fact, seq: index + 1, at: 0 }));
  const log = events.map((event) => redact(event, LEARNER));
  return { whole: fold(events), game: fold(log), log, learned: 0, hasStrayed: false };
}

function after(match: GuidedMatch, seat: number, move: Move, by: Mover): GuidedMatch {
  const outcome = decide(match.whole, { type: 'move', at: 0, seat, prompt: match.whole.prompt?.id ?? 0, move, by });
  if (outcome.refused) return match;
  const seen = outcome.events.map((event) => redact(event, LEARNER));
  return { ...match, whole: outcome.game, game: evolveAll(match.game, seen), log: [...match.log, ...seen] };
}

export function afterLearner(match: GuidedMatch, move: Move): GuidedMatch {
  const lesson = LESSONS[match.learned];
  if (lesson && !follows(lesson.move, move)) return { ...match, hasStrayed: true };
  const next = after(match, LEARNER, move, 'player');
  return next === match || !lesson ? next : { ...next, learned: match.learned + 1, hasStrayed: false };
}

export const awaitsTutor = ({ whole }: GuidedMatch): boolean => whole.prompt?.seats.includes(TUTOR) ?? false;

/** The tutor attacks when it can, and otherwise makes the plainest move. */
export function afterTutor(match: GuidedMatch): GuidedMatch {
  const legal = legalMoves(match.whole, TUTOR);
  const move = legal.find((made) => made.type === 'play' && made.cards[0] === 'attack') ?? legal[0];
  return move ? after(match, TUTOR, move, 'bot') : match;
}
