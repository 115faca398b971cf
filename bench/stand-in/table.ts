import { MOVES_A_MATCH, SEATS, type Table } from '../load/round.ts';

export interface StandInClient {
  draw(): void;
  leave(): unknown;
}

/** Connects a seat. Its client calls `saw` with the number of moves made, each time that it learns of one. */
export type Connect = (seat: number, saw: (moves: number) => void) => Promise<StandInClient>;

/** Each client draws as soon as it sees that its turn has come. */
export async function seatStandIn(connect: Connect, report: (milliseconds: number) => void): Promise<Table> {
  const clients: StandInClient[] = [];
  const sentAt: number[] = [];
  let finish = (_moves: number) => {};

  function drawAfter(moves: number): void {
    sentAt[moves] = performance.now();
    clients[moves % SEATS]?.draw();
  }

  for (let seat = 0; seat < SEATS; seat++) {
    let seen = 0;
    const saw = (moves: number) => {
      if (moves <= seen) return;
      seen = moves;
      if ((moves - 1) % SEATS !== seat) report(performance.now() - (sentAt[moves - 1] ?? Number.NaN));
      if (moves === MOVES_A_MATCH) finish(moves);
      else if (moves % SEATS === seat) drawAfter(moves);
    };
    clients.push(await connect(seat, saw));
  }

  return {
    play: () =>
      new Promise((resolve) => {
        finish = resolve;
        drawAfter(0);
      }),
    leave: () => Promise.all(clients.map((client) => client.leave())),
  };
}
