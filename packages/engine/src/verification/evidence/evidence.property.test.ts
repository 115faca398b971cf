// The test plays each match, so it knows who moved, who was late and who saw what, before it asks the evidence.
import { EDITION_IDS, findingSchema, isKitten } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { disputeEach } from '../../../test/disputes.ts';
import { created, randomFrom, randomMatch } from '../../../test/random-match.ts';
import { weighEvidence } from './evidence.ts';

const RULES = [
  ...EDITION_IDS.flatMap((edition) => [3, 5].map((seats) => ({ edition, seats }))),
  { edition: 'original-2025', packs: ['imploding'], seats: 2 },
  { edition: 'party', packs: ['imploding'], seats: 7 },
  { edition: 'zombie', packs: ['imploding'], houseRules: { deck: { shuffle: 3 }, shortDeck: true }, seats: 4 },
];
const MATCHES = RULES.map((rules) => ({ ...rules, seed: `verdicts ${rules.seats}` }));

/** The commands of a match, grouped by what the players would call one action. */
function play(settings) {
  const log = [created(settings)];
  const actions = [];
  for (const { before, command, events } of randomMatch(settings)) {
    log.push(...events);
    const kind = before.game.prompt?.kind;
    const atRest = ['turn', 'kitten', 'hide'].includes(kind);
    if (events.length === 0 || kind === undefined) continue;
    if (atRest || command.move?.type === 'play')
      actions.push({ from: (events.find(({ by }) => by) ?? events[0]).seq, commands: [] });
    actions.at(-1).commands.push({ ...command, game: before.game, events });
    actions.at(-1).to = events.at(-1).seq;
  }
  return { log, actions: actions.filter(({ commands }) => commands[0].type === 'move') };
}

/** Marks each card with the seats that saw it, and with those that can have followed it ever since. */
function kittensDrawn(actions, seats, size) {
  const unseen = () => ({ seen: new Map(), followed: new Set(), knewAtChoice: new Set() });
  let pile = Array.from({ length: size }, unseen);
  let hasLooked = new Set();
  const draws = [];
  function show(card, seat, how) {
    card.seen.set(seat, how);
    card.followed.add(seat);
    card.knewAtChoice.add(seat);
    hasLooked.add(seat);
  }
  function hideFromAllBut(insiders) {
    for (const card of pile) card.followed = new Set([...card.followed].filter((seat) => insiders.includes(seat)));
  }

  for (const action of actions) {
    for (const { seat, move, by, game, events } of action.commands) {
      if (by === 'player' && move.type !== 'pass') {
        for (const card of pile) if (!card.followed.has(seat)) card.knewAtChoice.delete(seat);
      }
      for (const event of events) {
        if (event.type === 'shuffled') [pile, hasLooked] = [event.drawPile.map(unseen), new Set()];
        if (event.type === 'buried') pile.push(unseen());
        if (event.type === 'dug') show(pile[0], event.seat, 'saw');
        if (event.type === 'foresaw') for (const card of pile.slice(0, 3)) show(card, event.seat, 'saw');
        if (event.top) for (const each of seats) show(pile[0], each, 'face-up');
        if (event.type === 'altered') {
          const top = event.order.map((from) => pile[from]);
          pile.splice(0, top.length, ...top);
          hideFromAllBut([event.seat]);
          for (const card of top) show(card, event.seat, 'arranged');
        }
        if (event.type === 'hid') {
          hideFromAllBut([event.seat, ...event.watchers]);
          for (const position of event.positions) {
            pile.splice(position, 0, unseen());
            for (const watcher of event.watchers) show(pile[position], watcher, 'watched');
            show(pile[position], event.seat, 'hid');
          }
        }
        if (event.type === 'drew') {
          const [card] = pile.splice(event.from ? -1 : (event.depth ?? 0), 1);
          const isOpen = game.drawPile.filter((other) => !isKitten(other)).length > 1;
          const blind = seats.filter((each) => isOpen && !hasLooked.has(each));
          if (isKitten(event.card)) draws.push({ action, victim: event.seat, ...card, blind });
          if (move.type === 'dig') hideFromAllBut([event.seat]);
        }
      }
    }
  }
  return draws;
}

describe.each(MATCHES)('disputes in $edition $packs at $seats seats', (settings) => {
  const { log, actions } = play(settings);
  const seats = [...Array(settings.seats).keys()];
  const everyThird = actions.filter((_, index) => index % 3 === 0);

  it('name who made each move', () => {
    const byTheClock = actions.filter(({ commands }) => commands[0].by === 'clock');
    for (const action of new Set([...byTheClock, ...everyThird])) {
      const { seat, by, move } = action.commands[0];
      const own = action.commands.filter((command) => command.seat === seat && command.move?.type !== 'pass');
      const movers = new Set(own.flatMap((command) => command.by ?? []));

      const judged = disputeEach(log, action, seat, 'not-my-move');

      expect(judged.answer).toBe(movers.size > 1 ? 'partly' : by === 'player' ? 'no' : 'yes');
      expect(judged.figures[0]).toMatchObject({ seat, by, move });
    }
  });

  it('tell a late Nope, one that the server lost, one that counted and none at all', () => {
    const random = randomFrom(settings.seed);
    const refusals = [];
    const truths = [];
    for (const action of actions) {
      const answers = action.commands.filter(({ type, game }) => type === 'move' && game.prompt.kind === 'nope');
      for (const seat of new Set(answers.map((answer) => answer.seat))) {
        const own = answers.filter((answer) => answer.seat === seat);
        const timedOut = own.find(({ by, game }) => by === 'clock' && game.hands[seat].includes('nope'));
        if (own.some(({ move }) => move.type === 'nope'))
          truths.push({ action, seat, answer: 'yes', says: 'it counted' });
        else if (timedOut) {
          const { id: prompt, deadline } = timedOut.game.prompt;
          const [isLate, ms] = [refusals.length % 2 === 0, 1 + random.below(900)];
          const receivedAt = deadline + (isLate ? ms : -ms);
          refusals.push({ seat, prompt, move: { type: 'nope' }, code: 'stale-prompt', receivedAt });
          truths.push({ action, seat, answer: isLate ? 'no' : 'yes', says: `${ms} ms ${isLate ? 'after' : 'before'}` });
        } else if (random.below(5) === 0) truths.push({ action, seat, answer: 'no', says: 'arrived for this window' });
      }
    }

    expect(truths.length).toBeGreaterThan(0);
    for (const { action, seat, answer, says } of truths) {
      expect(disputeEach(log, action, seat, 'noped-in-time', { refusals })).toMatchObject({
        answer,
        sentence: expect.stringContaining(says),
      });
    }
  });

  it('make again the shuffle of the action, and catch one that was rigged', () => {
    for (const action of actions) {
      const shuffle = log.slice(action.from - 1, action.to).find(({ type }) => type === 'shuffled');
      if (!shuffle || new Set(shuffle.drawPile).size === 1) continue;
      const drawPile = [...shuffle.drawPile.slice(1), shuffle.drawPile[0]];
      const rigged = log.slice(0, action.to).with(shuffle.seq - 1, { ...shuffle, drawPile });

      expect([log, rigged].map((events) => disputeEach(events, action, 0, 'rigged-shuffle'))).toMatchObject([
        { answer: 'no', verdict: { key: 'shuffle.agrees', see: [shuffle.seq] } },
        { answer: 'yes', verdict: { key: 'shuffle.differs', see: [shuffle.seq] } },
      ]);
    }
  });

  it('say who knew of each kitten that was drawn, and accuse nobody who had seen nothing', () => {
    const draws = kittensDrawn(actions, seats, log.find(({ type }) => type === 'dealt').drawPile.length);

    expect(draws.length).toBeGreaterThan(0);
    for (const { action, victim, seen, knewAtChoice, blind } of draws) {
      const judged = disputeEach(log, action, victim, 'knew-the-kitten');
      const because = (seat) => judged.figures.find((figures) => figures.seat === seat).because;
      const rivals = (some) => [...some].filter((seat) => seat !== victim);

      expect([...knewAtChoice].map(because)).toEqual([...knewAtChoice].map((seat) => seen.get(seat)));
      expect(blind.filter(because)).toEqual([]);
      expect(
        seats.filter((seat) => !seen.has(seat) && ['hid', 'watched', 'saw', 'arranged'].includes(because(seat))),
      ).toEqual([]);
      if (rivals(knewAtChoice).length > 0) expect(judged.answer).toBe('yes');
      if (rivals(blind).length === seats.length - 1) expect(judged.answer).toBe('no');
    }
  });

  it('have well-formed evidence for every claim, from the first event to the last', () => {
    for (const seq of [1, 3, ...everyThird.map(({ to }) => to), log.length]) {
      const { judgements } = weighEvidence(log, { seat: 1, seq }, { refusals: [] });
      const findings = judgements.flatMap((judged) =>
        judged.findings.map(({ figures }) => ({ ...figures, sentence: '' })),
      );

      expect(findings.map((finding) => findingSchema.parse(finding))).toEqual(findings);
    }
  });
});
