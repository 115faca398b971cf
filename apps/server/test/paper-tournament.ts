// A tournament run through its decider alone, with no server. Its matches are real, and are played by the engine.
import { clockMove, create, dealSeed, decide, fold, isPlayedByBot, resultOfLog, seedFromText } from '@ninelives/engine';
import { decideTournament, following, noting, obeying, recording } from '../src/tournaments/decide.ts';
import { evolveTournament } from '../src/tournaments/evolve.ts';
import { withDefaults } from '../src/tournaments/settings.ts';
import { entrantOf, tablesInPlay } from '../src/tournaments/state.ts';
import { sharedView } from '../src/tournaments/view.ts';

export const ORGANISER = 'organiser';

/** Those who are `asleep` leave every move to the clock, and then to a bot. */
function playMatch({ secret, roundSettings, rounds }, { match, players }, asleep) {
  const { edition, clock } = roundSettings;
  const seed = dealSeed(secret, rounds.length, players);
  const log = [create({ match, seed, edition, clock, seats: players.length, visibility: 'public', host: null, at: 0 })];
  let game = fold(log);
  const run = (command) => {
    const outcome = decide(game, command);
    log.push(...outcome.events);
    game = outcome.game;
  };
  for (const player of players) run({ type: 'join', at: 0, player, name: player });
  while (game.prompt) {
    const [seat] = game.prompt.seats;
    const by = !asleep.includes(players[seat]) ? 'player' : isPlayedByBot(game, seat) ? 'bot' : 'clock';
    run({ type: 'move', at: game.prompt.deadline, seat, prompt: game.prompt.id, move: clockMove(game, seat), by });
  }
  return log;
}

export class PaperTournament {
  moment = {
    at: 0,
    troubleAt: -1e9,
    mayStart: true,
    isBarred: () => false,
    isErased: () => false,
    freshInvitation: 'second-key',
  };
  /** By match. */
  logs = new Map();

  constructor(chosen = {}, secret = 'secret') {
    const settings = withDefaults({ name: 'Cup', edition: 'original', ...chosen });
    const created = { type: 'created', at: 0, tournament: 'cup', organiser: ORGANISER, invitation: 'key', settings };
    this.state = evolveTournament(null, { ...created, secret: seedFromText(secret) });
  }

  /** Returns the types of the events, or the code of the refusal. Matches are told at once what there is to tell. */
  take(...steps) {
    const events = decideTournament(this.state, steps, this.moment);
    if (!Array.isArray(events)) return events.code;
    this.state = events.reduce(evolveTournament, this.state);
    if (this.state.ordersTold < this.state.orders) this.take(noting(this.state));
    return events.map(({ type }) => type);
  }

  send(actor, type, fields) {
    return this.take(obeying(actor, { type, ...fields }));
  }

  organise(type, fields) {
    return this.send(ORGANISER, type, fields);
  }

  enter(players) {
    for (const player of players) this.send(player, 'enter');
    return this;
  }

  start() {
    return this.organise('start', { round: this.state.rounds.length + 1 });
  }

  wait(ms) {
    this.moment.at += ms;
    return this.take();
  }

  finishTable(table, asleep = []) {
    const log = playMatch(this.state, table, asleep);
    this.logs.set(table.match, log);
    return this.take(recording(table.match, { outcome: 'counted', ...resultOfLog(log) }));
  }

  finishRound(asleep) {
    for (const table of this.inPlay) this.finishTable(table, asleep);
    return this;
  }

  rule(match, isVoid) {
    return this.take(following(new Map([[match, isVoid]])));
  }

  statusOf(player) {
    return entrantOf(this.state, player)?.status;
  }

  get inPlay() {
    return tablesInPlay(this.state);
  }

  get seated() {
    return this.inPlay.flatMap(({ players }) => players).sort();
  }

  get view() {
    return sharedView(this.state, 0, (player) => player, this.moment);
  }
}
