// Who may come to the server, and short ways of saying what each of them is answered.

/** Each role, and the one whose answer it gets unless a rule names it. Roles are tried in this order. */
const FALLS_BACK_TO = {
  /** Sends no token. */
  stranger: null,
  /** A stranger while the server is by invitation only. */
  outsider: 'stranger',
  /** Sends a token that has been replaced. */
  impostor: 'stranger',
  /** Plays in another match. */
  rival: 'account',
  /** Has an account, and no seat. */
  spectator: 'account',
  muted: 'account',
  suspended: 'account',
  moderator: 'account',
  /** Is in the room, has a seat, and is the one to move. */
  player: 'seated',
  /** Of the match and of the room, and plays too. */
  host: 'seated',
  /** Sends the admin token, which is no player's. */
  admin: 'impostor',
};
const GROUPS = { seated: 'account', account: 'stranger' };

export const ROLES = Object.keys(FALLS_BACK_TO);

/** Whom each purpose is closed to, as docs/moderation.md has it. */
const BARRED = {
  read: [],
  /** Making, keeping or erasing an account. */
  keep: [],
  /** No player may, so a sanction changes nothing. */
  administer: [],
  play: ['suspended'],
  speak: ['suspended', 'muted'],
};

const answerTo = (role, answers) => answers[role] ?? answerTo(FALLS_BACK_TO[role] ?? GROUPS[role], answers);

/** The answer to every role, from a rule that names some roles or groups. */
export function spelledOut({ to, isDoor, is }, { isFrame }) {
  if (!(to in BARRED)) throw new Error(`A rule needs a \`to\`, which is one of ${Object.keys(BARRED)}.`);
  const answers = { ...is };
  if (!isDoor) answers.outsider = isFrame ? 'closed: bad-token' : 'invite-only';
  if (BARRED[to].includes('muted')) answers.muted = 'muted';
  if (BARRED[to].includes('suspended')) answers.suspended = isFrame ? 'closed: suspended' : 'suspended';

  const unknown = Object.keys(answers).filter((name) => !(name in FALLS_BACK_TO || name in GROUPS));
  if (unknown.length > 0 || !answers.stranger) throw new Error(`A rule needs a stranger, and has no ${unknown}.`);
  return Object.fromEntries(ROLES.map((role) => [role, answerTo(role, answers)]));
}

/** The token is not looked at. */
export const everyone = (status) => ({ stranger: status });
/** No token is needed, but a wrong one is an error. */
export const visitors = (status) => ({ stranger: status, impostor: 401 });
export const accounts = (status) => ({ stranger: 401, account: status });
export const players = (status, others = 403) => ({ ...accounts(others), seated: status });
export const host = (status) => ({ ...accounts(403), host: status });
export const moderators = (status) => ({ ...accounts(403), moderator: status });
export const admin = (status) => ({ ...accounts(403), impostor: 403, admin: status });

/** For frames. A wrong token ends a socket at its hello, so nothing that it sends later is read. */
export const onSocket = (answers) => ({ impostor: 'closed: bad-token', ...answers });
