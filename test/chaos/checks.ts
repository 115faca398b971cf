import { redact, verifyLog } from '@ninelives/engine';
import { nativeHmac, nativeSignatureCheck } from '../../apps/server/src/platform/signing/native.ts';
import { ABSENT_TURN_MS, digestOf } from './tables.ts';

/** Each player's move in a log: its id, and the `seq` of its last event. */
function movesIn(log) {
  const starts = log.filter(({ by, type }) => by || ['extended', 'departed', 'returned'].includes(type));
  return starts.flatMap(({ moveId }, index) =>
    moveId ? [{ id: moveId, seq: (starts[index + 1]?.seq ?? log.length + 1) - 1 }] : [],
  );
}

/** Holds one match's final log against all that its clients were shown and told. Yields each broken promise. */
export function* problemsWith(log, { key, hashes = new Map(), answers = new Map(), witnesses = [] }) {
  const verdict = verifyLog(log, { key, hmac: nativeHmac, checkSignature: nativeSignatureCheck });
  if (!verdict.sound) yield `the log is unsound at event ${verdict.seq}: ${verdict.reason}`;

  for (const [seq, hash] of hashes) {
    if (log[seq - 1]?.hash !== hash) yield `event ${seq} was shown, and is not in the log`;
  }

  const moves = movesIn(log);
  for (const [id, answer] of answers) {
    const played = moves.filter((move) => move.id === id).map(({ seq }) => seq);
    const promised = typeof answer === 'number' ? [answer] : [];
    const isKept = answer === null ? played.length <= 1 : String(played) === String(promised);
    if (!isKept) yield `move ${id} was answered with ${answer}, and the log has it at [${played}]`;
  }

  for (const { seat, digest } of witnesses) {
    if (digest !== digestOf(log.map((event) => redact(event, seat)))) yield `seat ${seat} did not end with its log`;
  }

  const timedOut = log.find(({ by }) => by === 'clock');
  if (timedOut && log[0].clock.turnMs !== ABSENT_TURN_MS) yield `a player lost a turn at event ${timedOut.seq}`;
}

/** An outage is worth an error in a node's log. Nothing else in a fault test is. */
export function* problemsOf(node) {
  const { exitCode, signalCode } = node.process.child;
  if (exitCode !== null || signalCode !== null) yield `it died by itself: ${node.output().slice(-2000)}`;
  for (const line of node.output().split('\n')) {
    if (line.includes('"level":"error"') && !/"trouble":"(database|commits|appends)"/.test(line))
      yield `it logged ${line}`;
  }
}
