import { setTimeout as sleep } from 'node:timers/promises';
import { readLog } from '../../apps/server/test/wire.ts';
import { LONG_TURN_MS, Table } from './tables.ts';

const PAUSE_MS = 2000;

/** Points as the logs give them, worked out with none of the server's code. */
function pointsIn(logs) {
  const points = {};
  for (const log of logs) {
    const players = log.flatMap((event) => (event.type === 'joined' ? [event.player] : []));
    const lastToFirst = log.flatMap(({ type, seat }) => (type === 'exploded' || type === 'won' ? players[seat] : []));
    for (const [outlasted, player] of lastToFirst.entries()) points[player] = (points[player] ?? 0) + outlasted;
  }
  return points;
}

const inOrder = (entries) => JSON.stringify([...entries].sort());

/** A room of three friends, who play, talk and pause match after match. A fourth was removed at the start. */
export class Evening extends Table {
  kind = { people: 4, bots: 0, turnMs: LONG_TURN_MS };
  #id;
  #followed = [];
  #matches = [];
  #said = [];

  async open() {
    const friends = this.clients().slice(0, 3);
    const [host] = friends;
    this.#id ??= await this.#gather();
    const { next } = await this.#until((room) => room.match === null && room.members.every(({ here }) => here));
    // The commands name the match, so however often they are repeated they start no other.
    for (const friend of friends)
      await this.insist(() => friend.rooms.send(this.#id, { type: 'ready', match: next.id }));
    await this.#until(async (room) => {
      if (room.next.id !== next.id) return true;
      await host.rooms
        .start(room)
        .catch((error) => ['not-host', 'too-few-players'].includes(error.code) || Promise.reject(error));
    });
    this.#matches.push(next.id);
    const seats = friends.map((friend) => this.play(friend, next.id));
    return () => Promise.all([...seats, this.#takeBreak(friends, next.id)]);
  }

  async end() {
    await super.end();
    for (const problem of await this.#problems()) this.run.problems.push(`room ${this.#id}: ${problem}`);
    for (const live of this.#followed) live.close();
  }

  async #gather() {
    const [host, ...guests] = this.clients();
    const clock = { turnMs: LONG_TURN_MS, nopeMs: LONG_TURN_MS };
    const { id } = await this.insist(() => host.rooms.create({ edition: 'original', clock, visibility: 'public' }));
    for (const guest of guests) await this.insist(() => guest.rooms.enter(id));
    const removed = guests.pop();
    const pest = await this.insist(() => removed.me());
    await this.insist(() => host.rooms.send(id, { type: 'remove', player: pest.id }));
    this.#followed = [host, ...guests].map((friend) => friend.rooms.connect(id));
    for (const live of this.#followed) {
      let seq = 0;
      this.run.signal.addEventListener('abort', () => live.close());
      live.subscribe(() => {
        const shown = live.getState().room?.seq ?? 0;
        if (shown < seq) this.run.problems.push(`room ${id}: a socket went back from event ${seq} to ${shown}`);
        seq = shown;
      });
    }
    return id;
  }

  async #until(test) {
    const [host] = this.clients();
    for (;;) {
      const room = await this.insist(() => host.rooms.get(this.#id));
      if (await this.insist(() => test(room))) return room;
      await sleep(250, undefined, { signal: this.run.signal });
    }
  }

  /** Everyone votes, so that it carries whoever has the host's role just then. */
  async #takeBreak(friends, match) {
    const allVote = async (motion) => {
      for (const friend of friends) {
        await this.insist(() => friend.vote(match, motion)).catch(
          (error) => ['match-over', 'not-a-player'].includes(error.code) || Promise.reject(error),
        );
      }
    };
    await allVote('pause');
    this.#said.push(await this.insist(() => friends[1].rooms.say(this.#id, `Back soon, in ${match}`)));
    // A stalled node may come round to a copy of the vote much later, and pause the match again.
    do {
      await sleep(PAUSE_MS, undefined, { signal: this.run.signal });
      await allVote('resume');
    } while ((await this.insist(() => friends[0].view(match))).status === 'playing');
  }

  async #problems() {
    const [host, , , pest] = this.clients();
    const problems = [];
    const room = await this.#until(({ match }) => match === null);
    const evening = this.#matches.slice(-room.played.length);
    if (String(room.played.map(({ id }) => id)) !== String(evening))
      problems.push('it lists other matches than were played');

    const logs = await Promise.all(evening.map((id) => readLog(this.run.urls[0], id)));
    const score = inOrder(room.score.map(({ player, points }) => [player, points]));
    if (score !== inOrder(Object.entries(pointsIn(logs))))
      problems.push(`its score, ${score}, is not that of its logs`);

    for (const id of this.#matches) {
      const noted = (await host.annotations(id)).filter(({ type }) => type === 'paused' || type === 'resumed');
      const movedOn = noted.find(({ type, seq }, index) => type === 'paused' && noted[index + 1]?.seq !== seq);
      if (movedOn) problems.push(`match ${id} went on during its pause at event ${movedOn.seq}`);
      this.run.figures.pauses += noted.length / 2;
    }

    const chat = await host.rooms.chat(this.#id);
    const lost = this.#said.find(
      (said) => said.id >= chat[0]?.id && !chat.some(({ id, text }) => id === said.id && text === said.text),
    );
    if (lost || chat.length === 0) problems.push('it lost a message');
    if ((await pest.rooms.enter(this.#id).catch((error) => error.code)) !== 'removed')
      problems.push('it let a removed guest in');
    this.run.figures.roomMatches += this.#matches.length;
    return problems;
  }
}
