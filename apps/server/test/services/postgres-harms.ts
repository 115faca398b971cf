import { query } from './postgres.ts';

const READ_WRITE = 'options=-c%20default_transaction_read_only%3Doff';

export async function configure(url, setting, value) {
  await query(`${url}?${READ_WRITE}`, `alter system set ${setting} = '${value}'`);
  await query(url, 'select pg_reload_conf()');
}

/** Each puts a Postgres of the test's own in a bad state, and resolves with the function that mends it. */
export const HARMS = {
  /** Connections that are made meanwhile stay read-only for good, like those that were led to a standby. */
  async standby(url) {
    const alter = (change) =>
      query(`${url}?${READ_WRITE}`, `alter database ${new URL(url).pathname.slice(1)} ${change}`);
    await alter('set default_transaction_read_only = on');
    await query(
      url,
      'select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
    );
    return () => alter('reset default_transaction_read_only');
  },

  async absentStandby(url) {
    await configure(url, 'synchronous_standby_names', 'absent');
    return () => configure(url, 'synchronous_standby_names', '');
  },

  /** Rows can still be rewritten in place, as on a real one, but the events cannot grow. */
  async fullDisk(url) {
    await query(
      url,
      `create or replace function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
      create trigger no_room before insert on events for each row execute function no_room()`,
    );
    return () => query(url, 'drop trigger no_room on events');
  },
};
