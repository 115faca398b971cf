import { seatingFault, secretFault, seedFromText, standingsFault, tableFault } from '@ninelives/engine';
import { CHECK_IN_MS, MAX_ENTRANTS } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { ORGANISER, PaperTournament } from '../../test/paper-tournament.ts';
import { GRACE_MS, WAIT_FOR_ORGANISER_MS, WAIT_FOR_PLAYERS_MS } from './timetable.ts';

const MINUTE = 60_000;

/** Players are letters. */
const given = (players, settings) => new PaperTournament({ seats: 3, ...settings }).enter([...players]);

function underWay(players, settings) {
  const cup = given(players, settings);
  cup.start();
  return cup;
}

describe('entering', () => {
  it('checks a player in, unless the first round is more than an hour away', () => {
    const cup = given('a');
    cup.organise('schedule', { round: 1, at: 3 * CHECK_IN_MS });
    cup.enter('bcd');
    expect([cup.statusOf('a'), cup.statusOf('b')]).toEqual(['checked-in', 'entered']);
    expect(cup.send('b', 'check-in')).toBe('check-in-not-open');

    cup.wait(2 * CHECK_IN_MS);
    cup.send('b', 'check-in');
    cup.wait(CHECK_IN_MS);

    expect(cup.seated).toEqual([...'ab']);
  });

  it('by invitation takes the latest one, which only the organiser can renew', () => {
    const cup = given('', { entry: 'invitation' });

    expect(cup.send('a', 'enter')).toBe('not-invited');
    expect(cup.send('a', 'enter', { invitation: 'key' })).toEqual(['entered', 'checked-in']);
    expect(cup.send('a', 'renew-invitation', { invitation: 'key' })).toBe('not-organiser');
    cup.organise('renew-invitation', { invitation: 'key' });
    expect(cup.send('b', 'enter', { invitation: 'key' })).toBe('not-invited');
    expect(cup.send('b', 'enter', { invitation: 'second-key' })).toContain('entered');
    expect(cup.send('stranger', 'check-in')).toBe('not-entered');
  });

  it('again keeps the first entropy, which the device that sent it will look for', () => {
    const cup = given('');
    cup.send('a', 'enter', { entropy: 'phone' });
    cup.send('a', 'withdraw');

    cup.send('a', 'enter', { entropy: 'laptop' });

    expect([cup.statusOf('a'), cup.state.entropies.get('a')]).toEqual(['checked-in', 'phone']);
  });

  it('stops at 200, and a withdrawal frees a place', () => {
    const cup = given('').enter(Array.from({ length: MAX_ENTRANTS }, (_, index) => `p${index}`));

    expect(cup.send('late', 'enter')).toBe('tournament-full');
    cup.send('p7', 'withdraw');
    expect(cup.send('late', 'enter')).toContain('entered');
  });

  it('late gives a seat in the next round and no points for those missed, up to the last round', () => {
    const cup = underWay('abc', { rounds: 2, finalists: 2 });

    cup.enter('d').finishRound().wait(MINUTE);

    expect(cup.seated).toEqual([...'abcd']);
    expect(cup.view.standings.at(-1)).toMatchObject({ player: 'd', points: 0, rank: null });
    expect(cup.send('e', 'enter')).toBe('entries-closed');
  });
});

describe('a round', () => {
  it('starts by itself after the break', () => {
    const cup = underWay('abcd').finishRound();

    expect([cup.wait(MINUTE - 1), cup.wait(1)]).toEqual([[], ['seated']]);
  });

  it('waits weeks for an organiser who starts each, and a second press starts no second round', () => {
    const cup = underWay('abcd', { breakMs: null }).finishRound();

    expect(cup.wait(30 * 24 * 60 * MINUTE)).toEqual([]);
    expect(cup.send('a', 'start', { round: 2 })).toBe('not-organiser');
    expect(cup.organise('start', { round: 2 })).toContain('seated');
    expect(cup.start()).toBe('round-under-way');
    expect(cup.finishRound().organise('start', { round: 2 })).toEqual([]);
  });

  it('is held while the server opens no match, however long, and then starts', () => {
    const cup = given('ab');
    cup.moment.mayStart = false;

    cup.start();
    cup.wait(2 * WAIT_FOR_ORGANISER_MS);
    expect(cup.view).toMatchObject({ status: 'entering', next: { heldBy: 'server' } });

    cup.moment.mayStart = true;
    expect(cup.wait(1)).toEqual(['seated']);
  });

  it('leaves out a no-show until they check in again', () => {
    const cup = underWay('abc').finishRound(['b']);
    expect(cup.view.standings.at(-1)).toMatchObject({ player: 'b', status: 'absent', points: 0 });

    cup.wait(MINUTE);
    expect(cup.seated).toEqual([...'ac']);

    cup.send('b', 'check-in');
    cup.finishRound().wait(MINUTE);
    expect(cup.seated).toEqual([...'abc']);
  });

  it('leaves out whoever has withdrawn, been removed or been suspended, and only the removed lose their rank', () => {
    const cup = underWay('abcde');
    cup.send('a', 'withdraw');
    cup.organise('remove', { player: 'b' });
    cup.moment.isBarred = (player) => player === 'c';

    cup.finishRound().wait(MINUTE);

    expect(cup.seated).toEqual([...'de']);
    expect(cup.view.standings.flatMap(({ player, rank }) => (rank ? [] : player))).toEqual(['b']);
    expect([cup.send('b', 'check-in'), cup.send('b', 'enter')]).toEqual(['removed', 'removed']);
    cup.organise('readmit', { player: 'b' });
    expect(cup.send('b', 'check-in')).toEqual(['checked-in']);
  });

  it('passes from a suspended organiser only once a round waits for their word', () => {
    const [byHand, byItself] = [null, MINUTE].map((breakMs) => underWay('abc', { rounds: 2, breakMs }));
    for (const cup of [byHand, byItself]) {
      cup.moment.isBarred = (player) => [ORGANISER, 'a'].includes(player);
      expect(cup.wait(1)).not.toContain('handed-over');
      cup.finishRound().wait(MINUTE);
    }

    expect(byItself.state).toMatchObject({ organiser: ORGANISER, rounds: { length: 2 } });
    expect(byHand.state.organiser).toBe('b');
    expect(byHand.send('b', 'start', { round: 2 })).toContain('seated');
  });

  it('has time called at its limit, on the tables that still play', () => {
    const cup = underWay('abcdef', { limitMs: 30 * MINUTE });
    cup.finishTable(cup.inPlay[0]);

    expect([cup.wait(30 * MINUTE - 1), cup.wait(1), cup.wait(1)]).toEqual([[], ['time-called'], []]);
    expect(cup.view.rounds[0].tables.map(({ timeCalled }) => timeCalled)).toEqual([false, true]);
  });

  it('gets five more minutes after an outage that outlasted its limit', () => {
    const cup = underWay('abc', { limitMs: 30 * MINUTE });
    cup.moment.troubleAt = 40 * MINUTE;

    expect([cup.wait(40 * MINUTE), cup.wait(GRACE_MS)]).toEqual([[], ['time-called']]);
  });
});

describe('the end', () => {
  it('comes after the final, and only then is the secret shown', () => {
    const cup = underWay('abcdef', { rounds: 1, finalists: 2 }).finishRound();
    const winners = cup.view.rounds[0].tables.map(({ result }) => result.order[0]);

    cup.wait(MINUTE);
    expect(cup.seated).toEqual(winners.sort());
    expect(JSON.stringify(cup.view)).not.toContain(cup.state.secret);

    expect(cup.finishRound().view).toMatchObject({ status: 'finished', next: null, secret: cup.state.secret });
    expect(cup.send('a', 'withdraw')).toBe('tournament-over');
  });

  it('waits for the round under way when the organiser finishes early', () => {
    const cup = underWay('abc');

    expect([cup.organise('finish'), cup.organise('finish')]).toEqual([['cut-short'], []]);
    expect(cup.finishRound().view.status).toBe('finished');
  });

  it('comes by itself when a round finds no second player, or the organiser never returns', () => {
    const deserted = underWay('ab').finishRound(['a']);
    deserted.wait(MINUTE);

    expect(deserted.view.next.heldBy).toBe('too-few-players');
    expect(deserted.wait(WAIT_FOR_PLAYERS_MS)).toEqual(['finished']);
    expect(given('ab').wait(WAIT_FOR_ORGANISER_MS)).toEqual(['finished']);
  });
});

describe('the organiser', () => {
  it('cannot choose tables that cannot be dealt, or fewer rounds than have begun', () => {
    const cup = underWay('abc').finishRound();
    cup.wait(MINUTE);
    const configure = (changes) => cup.organise('configure', { settings: { ...cup.state.settings, ...changes } });

    expect([{ seats: 6 }, { finalists: 6 }, { rounds: 1 }].map(configure)).toEqual(Array(3).fill('bad-request'));
    expect(configure({ rounds: 2 })).toEqual(['configured']);
  });

  it('can hand the role to an entrant, and has it no more', () => {
    const cup = given('ab');

    expect(cup.send('b', 'hand-over', { player: 'a' })).toBe('not-organiser');
    cup.organise('hand-over', { player: 'a' });

    expect(cup.send(ORGANISER, 'finish')).toBe('not-organiser');
    expect(cup.send('a', 'start', { round: 1 })).toContain('seated');
  });
});

describe('the check that anyone can make', () => {
  const cup = underWay('abcdefghijkl', { rounds: 3, seats: 4 }).finishRound();
  const [{ match: disputed }] = cup.view.rounds[0].tables;
  cup.rule(disputed, true);
  cup.wait(MINUTE);
  cup.finishRound().rule(disputed, false);
  cup.wait(MINUTE);
  const honest = cup.finishRound().view;

  function firstFault(change) {
    const shown = structuredClone(honest);
    change(shown);
    const atTables = shown.rounds.flatMap(({ number, tables }) =>
      tables.map((table) => tableFault(shown, number, table, cup.logs.get(table.match))),
    );
    const inSeating = shown.rounds.map((round) => seatingFault(shown, round));
    return [secretFault(shown), ...inSeating, ...atTables, standingsFault(shown)].find(Boolean);
  }

  function swapTwo({ tables: [one, other] }) {
    [one.players[0], other.players[0]] = [other.players[0], one.players[0]];
  }

  it('passes an honest tournament, with a ruling that was overturned between rounds', () => {
    expect(firstFault(() => {})).toBeUndefined();
  });

  it.each([
    ['other-seating', 2, ({ rounds }) => swapTwo(rounds[1])],
    ['other-seating', 2, ({ rounds }) => rounds[1].voided.pop()],
    ['other-seed', 3, ({ rounds }) => Object.assign(rounds[2], { seed: seedFromText('luckier') })],
    ['other-result', 3, ({ rounds }) => rounds[2].tables[0].result.order.reverse()],
    ['other-players', 3, ({ rounds }) => Object.assign(rounds[2].tables[0], { match: disputed })],
    ['other-secret', undefined, (shown) => Object.assign(shown, { secret: seedFromText('other') })],
    ['other-standings', undefined, ({ standings }) => standings[4].points++],
    ['other-standings', undefined, ({ standings }) => standings.shift()],
  ])('finds %s in round %s', (code, round, change) => {
    const found = firstFault(change);

    expect([found.code, found.round]).toEqual([code, round]);
  });

  it('finds a table that was dealt from another seed', () => {
    const [table] = honest.rounds[0].tables;
    const [created, ...rest] = cup.logs.get(table.match);

    const found = tableFault(honest, 1, table, [{ ...created, commitment: seedFromText('stacked') }, ...rest]);

    expect(found.code).toBe('other-deal');
  });
});
