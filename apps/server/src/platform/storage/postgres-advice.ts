import pg from 'pg';
import { codeOf, messageOf, UserError } from '../errors.ts';

const UNKNOWN_AUTHORITY = /^(UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT.*)|.*SELF_SIGNED_CERT.*)$/;
const NO_SUCH_DATABASE = '3D000';

function adviceFor(error: unknown): string {
  const code = String(codeOf(error));
  if (code === NO_SUCH_DATABASE) return 'Create it with createdb, or correct its name in DATABASE_URL.';
  if (UNKNOWN_AUTHORITY.test(code)) {
    return "Its certificate is from an authority that Node does not know. Add sslrootcert=/path/to/ca.pem to DATABASE_URL's query.";
  }
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'In DATABASE_URL, use a host name that its certificate has.';
  if (code === 'CERT_HAS_EXPIRED') return "Renew the database's certificate.";
  if (/no encryption|SSL off|SSL required/i.test(messageOf(error))) {
    return "If it accepts only TLS, add sslmode=verify-full to DATABASE_URL's query.";
  }
  if (/does not support SSL/.test(messageOf(error))) return 'Turn on its TLS, or take sslmode out of DATABASE_URL.';
  return 'Start it or correct DATABASE_URL; with that unset, the embedded database is used.';
}

/** Why the first connection failed, and what to do. It never holds the password. */
export function cannotConnect(url: string, error: unknown): UserError {
  let client: pg.Client;
  try {
    client = new pg.Client(url);
  } catch (fault) {
    return new UserError(`DATABASE_URL cannot be used (${messageOf(fault)}). Correct it, or the files that it names.`);
  }
  const place = `${client.host}:${client.port}/${client.database ?? ''}`;
  return new UserError(`Cannot reach the database at ${place} (${messageOf(error)}). ${adviceFor(error)}`);
}
