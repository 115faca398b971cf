// "What follows what" of docs/log-format.md: the table, and what happens between moves.
import { hashOf, streamOf } from './bytes.ts';
import { deal, rulesetOf } from './ruleset.ts';

export const [KITTEN, FACE_DOWN, FACE_UP] = ['exploding-kitten', 'imploding-kitten', 'imploding-kitten-up'];

export class Flow {
  log = [];
  seats = [];
  discard = [];
  consulted = [];
  watchers = [];
  /** Those on the table, as they will lie once hidden. */
  kittens = [];
  direction = 1;
  chances = 0;

  constructor(created) {
    this.created = created;
    this.rules = rulesetOf(created);
  }

  record(type, fields) {
    const event = JSON.parse(JSON.stringify({ ...fields, seq: this.log.length + 1, at: this.at, type }));
    this.log.push({ ...event, hash: hashOf(this.created.seed, this.log.at(-1)?.hash ?? '', event) });
  }

  chance() {
    const entropy = this.seats.map((seat) => seat.entropy).filter((text) => text !== undefined);
    return streamOf(this.created.seed, `chance:${JSON.stringify(entropy)}:${this.chances++}`);
  }

  where = (test) => [...this.seats.keys()].filter((index) => test(this.seats[index], index));
  holders = (test) => this.where((seat, index) => seat.hand.length > 0 && test(seat, index));
  answerers = (test) => this.holders((seat, index) => (!seat.dead || this.rules.deadMayAct) && test(index));
  deadline = (kind) => this.at + this.created.clock[['nope', 'clairvoyance'].includes(kind) ? 'nopeMs' : 'turnMs'];

  take(seat, card, to) {
    const { hand } = this.seats[seat];
    to.push(...hand.splice(hand.indexOf(card), 1));
  }

  /** Says whether there was anybody to ask. */
  ask(kind, seats = [this.turn]) {
    if (seats.length === 0) return false;
    this.prompt = { prompt: (this.prompt?.prompt ?? 0) + 1, kind, seats, deadline: this.deadline(kind) };
    this.record('asked', { ...this.prompt, top: kind === 'turn' && this.pile[0] === FACE_UP ? FACE_UP : undefined });
    return true;
  }

  deal() {
    const dealt = deal(this.rules, this.seats.length, this.chance());
    this.record('dealt', dealt);
    for (const [index, hand] of dealt.hands.entries()) this.seats[index].hand = hand;
    Object.assign(this, { pile: dealt.drawPile, turn: dealt.turn, owed: 1, attacked: false }).goOn();
  }

  nextLiving() {
    const living = this.where((seat) => !seat.dead);
    const inOrder = this.direction === 1 ? living : living.toReversed();
    return inOrder.find((seat) => (seat - this.turn) * this.direction > 0) ?? inOrder[0];
  }

  advance(owed = 1, attacked = false, seat = this.nextLiving()) {
    Object.assign(this, { turn: seat, owed, attacked }).record('advanced', { seat, owed, attacked });
  }

  payTurn() {
    if (this.owed > 1) this.advance(this.owed - 1, this.attacked, this.turn);
    else this.advance();
  }

  goOn() {
    if (this.kittens.length === 0) return this.ask('turn');
    const unasked = this.answerers(
      (seat) => this.rules.revival && seat !== this.turn && !this.consulted.includes(seat),
    );
    return this.ask('clairvoyance', unasked) || this.ask('hide');
  }

  /** What follows `drew`. */
  receive(card) {
    if (card === FACE_UP) return this.die({ seat: this.turn, kitten: card });
    if (card === FACE_DOWN) return Object.assign(this, { kittens: [FACE_UP] }).ask('hide');
    if (card === KITTEN) return Object.assign(this, { kittens: [KITTEN] }).ask('kitten');
    this.seats[this.turn].hand.push(card);
    this.payTurn();
    return this.goOn();
  }

  die(fields) {
    const player = Object.assign(this.seats[this.turn], { dead: true, kitten: fields.kitten ?? KITTEN });
    const discarded = this.rules.deadKeepHands
      ? undefined
      : [...player.hand.splice(0).sort(), ...(fields.kitten ? [] : [KITTEN])];
    this.discard.push(...(discarded ?? []));
    this.record('exploded', { ...fields, discarded });
    Object.assign(this, { kittens: [] }).advance();
    if (this.where(({ dead }) => !dead).length === 1) this.record('won', { seat: this.turn });
    else this.goOn();
  }

  shuffle() {
    this.pile = this.chance().shuffle(this.pile);
    this.record('shuffled', { drawPile: this.pile });
  }

  openWindow(player) {
    if (
      !this.ask(
        'nope',
        this.answerers((seat) => seat !== player),
      )
    )
      this.resolve();
  }

  afterGiving() {
    if (this.action.effect === 'grave-robber') this.shuffle();
    this.goOn();
  }

  resolve() {
    const { seat, effect, target, nopes } = this.action;
    const gives = {
      favor: (_, index) => index === target,
      'feed-the-dead': ({ dead }, index) => !dead && index !== seat,
      'grave-robber': ({ dead }) => dead,
    }[effect];
    if (nopes % 2 === 1) {
      this.record('foiled', { seat });
      return this.goOn();
    }
    if (gives) return this.ask('give', this.holders(gives)) || this.afterGiving();
    if (effect === 'draw-from-the-bottom') {
      const card = this.pile.pop();
      this.record('drew', { seat, card, from: 'bottom' });
      return this.receive(card);
    }
    this.takeEffect(this.action);
    const prompt = { 'dig-deeper': 'dig', 'alter-the-future': 'alter' }[effect];
    return prompt ? this.ask(prompt) : this.goOn();
  }

  takeEffect({ seat, effect, target, name }) {
    const { hand } = this.seats[seat];
    const attack = (turns) =>
      this.advance(turns + (this.attacked && this.rules.attacksStack ? this.owed : 0), true, target);
    const foresee = () => this.record('foresaw', { seat, cards: this.pile.slice(0, 3) });
    const rob = (type, card) => {
      if (!this.seats[target].hand.includes(card)) return this.record('missed', { seat });
      this.take(target, card, hand);
      return this.record(type, { seat, target, card });
    };
    const effects = {
      skip: () => this.payTurn(),
      'super-skip': () => this.advance(),
      attack: () => attack(2),
      'attack-of-the-dead': () => attack(3 * this.where(({ dead }) => dead).length),
      'targeted-attack': () => attack(2),
      reverse: () => {
        this.direction *= -1;
        this.record('reversed', { seat, direction: this.direction });
        this.payTurn();
      },
      'see-the-future': foresee,
      'alter-the-future': foresee,
      shuffle: () => this.shuffle(),
      'shuffle-now': () => this.shuffle(),
      'dig-deeper': () => this.record('dug', { seat, card: this.pile[0] }),
      clairvoyance: () => this.watchers.push(seat) && this.record('watched', { seat }),
      pair: () =>
        rob('stole', this.seats[target].hand.length && this.chance().pick(this.seats[target].hand.toSorted())),
      triple: () => rob('took', name),
      five: () => {
        hand.push(...this.discard.splice(this.discard.lastIndexOf(name), 1));
        this.record('retrieved', { seat, card: name });
      },
    };
    effects[effect]();
  }
}
