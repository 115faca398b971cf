import { expect, it } from 'vitest';
import { judgeLead, judgeWinRate } from './verdict.ts';

/** 100 deals. `gifts` of the wins came by an opponent's forfeit, and `forfeits` of the losses by the program's own. */
function given(wins, { gifts = 0, forfeits = 0 } = {}) {
  const winning = (count) => Array.from({ length: 100 }, (_, deal) => Number(deal < count));
  return { won: winning(wins), atWorst: winning(wins - gifts), atBest: winning(wins + forfeits) };
}

it.each([
  [80, {}, 'stronger'],
  [20, {}, 'weaker'],
  [52, {}, 'not-told-apart'],
  [80, { gifts: 5, forfeits: 20 }, 'stronger'],
  [20, { forfeits: 5 }, 'weaker'],
  [50, { gifts: 2, forfeits: 2 }, 'not-told-apart'],
  [0, { forfeits: 100 }, 'rests-on-forfeits'],
  [100, { gifts: 100 }, 'rests-on-forfeits'],
  [50, { forfeits: 40 }, 'rests-on-forfeits'],
])('%i wins in 100 with %j are judged %s', (wins, faults, verdict) => {
  expect(judgeWinRate(given(wins, faults), 2)).toMatchObject({ mean: wins / 100, verdict });
});

it('finds no lead over a version that only forfeited, and finds one that its forfeits cannot explain', () => {
  expect(judgeLead(given(30), given(0, { forfeits: 100 })).verdict).toBe('rests-on-forfeits');
  expect(judgeLead(given(0, { forfeits: 100 }), given(30)).verdict).toBe('rests-on-forfeits');
  expect(judgeLead(given(60), given(20, { forfeits: 10 })).verdict).toBe('stronger');
});
