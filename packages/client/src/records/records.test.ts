import { describe, expect, it } from 'vitest';
import { memoryStorage, stubNode } from '../../test/stub-node.ts';
import { Client } from '../index.ts';
import { RECORDS_KEPT, Records } from './records.ts';

describe('joining', () => {
  const lobby = (view, answerJoin = () => [200, { seat: 1 }]) =>
    stubNode(({ method }) =>
      method === 'GET' ? [200, { id: 'p', commitment: 'c', seat: null, ...view }] : answerJoin(),
    );

  it('notes the commitment before the server sees the entropy', async () => {
    let noted = null;
    const node = await lobby({}, () => {
      noted = client.record('m');
      return [200, { seat: 1 }];
    });
    const client = new Client({ url: node.url });

    expect(await client.join('m')).toBe(1);

    expect(noted).toMatchObject({ commitment: 'c', entropy: node.requests.at(-1).body.entropy });
    expect(noted.entropy).toMatch(/^[0-9a-f]{32}$/);
  });

  it('gives no entropy to a server that has changed its commitment', async () => {
    const node = await lobby({});

    const joining = new Client({ url: node.url }).join({ id: 'm', commitment: 'earlier' });

    await expect(joining).rejects.toMatchObject({ code: 'commitment-changed' });
    expect(node.requests.filter(({ body }) => body)).toEqual([]);
  });

  it('repeats the entropy of an unanswered join, and never that of a seat given up', async () => {
    const answers = [[429, { code: 'rate-limited', message: '' }]];
    const node = await lobby({}, () => answers.pop() ?? [200, { seat: 1 }]);
    const client = new Client({ url: node.url });

    await expect(client.join('m')).rejects.toMatchObject({ code: 'rate-limited' });
    await client.join('m');
    await client.join('m');

    const [first, second, third] = node.requests.flatMap(({ body }) => body?.entropy ?? []);
    expect(second).toBe(first);
    expect(third).not.toBe(first);
  });

  it('claims no entropy for a seat taken on another device', async () => {
    const client = new Client({ url: (await lobby({ seat: 2 })).url });

    expect(await client.join('m')).toBe(2);
    expect(client.record('m')).toBeNull();
  });
});

describe('records', () => {
  it('are shared by the clients of one storage', () => {
    const storage = memoryStorage();
    const [tab, otherTab] = [new Records(storage), new Records(storage)];

    tab.update('m', () => ({ entropy: 'e' }));
    otherTab.update('m', () => ({ seat: 1 }));

    expect(tab.get('m')).toMatchObject({ entropy: 'e', seat: 1 });
  });

  it('are kept for the latest matches only', () => {
    const storage = memoryStorage();
    const records = new Records(storage);

    for (let match = 0; match <= RECORDS_KEPT; match++) records.update(`m${match}`, () => ({}));

    expect([records.get('m0'), records.get('m1')?.match]).toEqual([null, 'm1']);
    expect(storage.items.size).toBe(RECORDS_KEPT + 1);
  });

  it('stay in memory when storage is full, and ignore what is damaged', () => {
    const full = () => {
      throw new Error('quota');
    };
    const records = new Records({ getItem: () => '{"match":', setItem: full, removeItem: full });

    expect(records.get('m')).toBeNull();
    records.update('m', () => ({ seat: 1 }));

    expect(records.get('m').seat).toBe(1);
  });
});
