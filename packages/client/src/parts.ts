import type { Credentials } from './http/credentials.ts';
import type { Http } from './http/http.ts';
import type { Nodes } from './http/nodes.ts';
import type { Records } from './records/records.ts';

/** The parts of a client that rooms and tournaments use. */
export interface ClientParts {
  http: Http;
  nodes: Nodes;
  credentials: Credentials;
  records: Records;
}
