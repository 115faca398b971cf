import { chownSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { makeCertificates } from '../../test/certificates.ts';
import { startTestNode } from '../../test/nodes.ts';
import {
  createDatabase,
  hasLocalPostgres,
  query,
  startLocalPostgres,
  unprivileged,
} from '../../test/services/postgres.ts';
import { configure } from '../../test/services/postgres-harms.ts';
import { describeNeeding } from '../../test/suites.ts';
import { call } from '../../test/wire.ts';

const PERSIAN = 'گربه';

describeNeeding(hasLocalPostgres(), 'needs `apt-get install postgresql`.', 'Postgres as people set it up', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startLocalPostgres({ more: ['unix_socket_directories=.'] });
  });
  afterAll(() => postgres.stop());

  /** Starts a node, makes an account with a Persian name, and stops it. */
  async function visit(url) {
    const node = await startTestNode({ DATABASE_URL: url, NINELIVES_LOG_LEVEL: 'silent' });
    const account = await call(node.url, 'POST', '/api/players', { body: { name: PERSIAN } });
    const readiness = await call(node.url, 'GET', '/readyz');
    await node.stop();
    return { ...account, readiness };
  }
  const WELCOME = { status: 201, body: { name: PERSIAN } };

  const withEncoding = async (name, encoding) => {
    await query(postgres.url, `create database ${name} encoding '${encoding}' template template0`);
    return Object.assign(new URL(postgres.url), { pathname: name }).href;
  };

  it('on a Unix socket, with a user and no host', async () => {
    const url = `postgres://postgres@/postgres?host=${postgres.folder}&port=${postgres.port}`;

    expect(await visit(url)).toMatchObject(WELCOME);
    await expect(visit(url.replace('host=', 'host=/nowhere'))).rejects.toThrow('Cannot reach the database at /nowhere');
  });

  it('with no database yet, which the advice says how to create', async () => {
    const url = Object.assign(new URL(postgres.url), { pathname: 'unmade' }).href;

    await expect(visit(url)).rejects.toThrow('Create it with createdb');
  });

  it('with a private authority, which the advice says how to name', async () => {
    const { authority, certificate, key } = makeCertificates('IP:127.0.0.1');
    const { uid, gid } = unprivileged();
    if (uid) chownSync(key, uid, gid);
    const settings = { ssl_cert_file: certificate, ssl_key_file: key, ssl: 'on' };
    for (const [name, value] of Object.entries(settings)) await configure(postgres.url, name, value);
    onTestFinished(() => configure(postgres.url, 'ssl', 'off'));
    await expect.poll(() => query(postgres.url, 'show ssl')).toEqual([{ ssl: 'on' }]);
    const url = `${postgres.url}?sslmode=require`;

    await expect(visit(url)).rejects.toThrow('Add sslrootcert=');
    await expect(visit(`${url}&sslrootcert=/no/such.pem`)).rejects.toThrow(/cannot be used.*no\/such\.pem/);
    await expect(visit(`${url.replace('127.0.0.1', 'localhost')}&sslrootcert=${authority}`)).rejects.toThrow(
      'a host name that its certificate has',
    );
    expect(await visit(`${url}&sslrootcert=${authority}`)).toMatchObject(WELCOME);
  });

  it("with another program's migrations further along the search path", async () => {
    const { url } = await createDatabase(postgres.url);
    await query(
      url,
      `create schema cats; create table kysely_migration (name text, timestamp text); create table players (id int);
      insert into kysely_migration values ('2020-theirs', '2020'); create table kysely_migration_lock (id text)`,
    );
    const ours = `${url}?options=-c%20search_path%3Dcats,public`;

    expect([await visit(ours), await visit(ours)]).toMatchObject([WELCOME, WELCOME]);
    expect(await query(url, 'select name from cats.players')).toHaveLength(2);
    expect(await query(url, 'select name from kysely_migration')).toEqual([{ name: '2020-theirs' }]);
  });

  it('with a schema put in front of the one that is in use, or a second deployment beside it', async () => {
    const { url } = await createDatabase(postgres.url);
    await visit(url);
    await query(url, 'create schema front; create schema second');

    await visit(`${url}?options=-c%20search_path%3Dfront,public`);
    await visit(`${url}?options=-c%20search_path%3Dsecond`);

    expect(await query(url, 'select from public.players')).toHaveLength(2);
    expect(await query(url, 'select from second.players')).toHaveLength(1);
    expect(await query(url, "select from pg_tables where schemaname = 'front'")).toEqual([]);
  });

  it('in LATIN1, which is refused before anything is made in it', async () => {
    const url = await withEncoding('latin', 'LATIN1');

    await expect(visit(url)).rejects.toThrow(/encoding is LATIN1.*createdb --encoding UTF8/);
    expect(await query(url, "select from pg_tables where schemaname = 'public'")).toEqual([]);
  });

  it('in LATIN1 and in use already, which opens with a warning', async () => {
    const url = await withEncoding('used', 'SQL_ASCII');
    expect(await visit(url)).toMatchObject(WELCOME);
    await query(postgres.url, "update pg_database set encoding = pg_char_to_encoding('LATIN1') where datname = 'used'");

    expect(await visit(url)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('cannot store') },
      readiness: { status: 200, body: { warnings: [expect.stringContaining('LATIN1')] } },
    });
  });
});
