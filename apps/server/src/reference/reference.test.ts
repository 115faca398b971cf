import Ajv from 'ajv/dist/2020.js';
import { beforeAll, describe, expect, it } from 'vitest';
import { describeInBrowser } from '../../../replay-web/test/browser.ts';
import { codeIn, readDoc, rowsOf, sectionOf } from '../../test/markdown.ts';
import { useNode } from '../../test/nodes.ts';
import { call, playOut, readLog, seatTable } from '../../test/wire.ts';

const node = useNode();
const get = async (path, options) => (await call(node.url, 'GET', path, options)).body;
const validator = () => new Ajv({ strict: false });

/** From the router's own tree, so that a route cannot be left out by hiding it from the reference. */
function servedRoutes() {
  const parts = [];
  return [...node.app.printRoutes({ commonPrefix: false }).matchAll(/^(.*)── (\S+)(?: \((.*)\))?$/gm)]
    .flatMap(([, indent, part, methods = '']) => {
      parts.splice(Math.floor(indent.length / 4), parts.length, part);
      return methods.split(', ').map((method) => `${method} ${parts.join('')}`);
    })
    .filter((route) => /^(GET|POST|PUT|PATCH|DELETE) (?!\/api\/docs|\/?\*)/.test(route))
    .sort();
}

describe('the reference', () => {
  let [openapi, table] = [];
  beforeAll(async () => {
    openapi = await get('/api/openapi.json');
    table = await seatTable(node.url, { edition: 'zombie' });
    await Promise.all(table.sockets.map((socket) => playOut(socket)));
  });

  it('has every route that is served, each with a summary and a tag, and so does docs/protocol.md', () => {
    const described = Object.entries(openapi.paths).flatMap(([path, methods]) =>
      Object.entries(methods)
        .filter(([, { summary, tags }]) => summary && openapi.tags.some(({ name }) => name === tags?.[0]))
        .map(([method]) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`),
    );
    const documented = rowsOf(sectionOf(readDoc('protocol.md'), 'Routes')).map(([first]) => codeIn(first)[0]);

    expect(described.sort()).toEqual(servedRoutes());
    expect(documented.filter((route) => route.includes(' /')).sort()).toEqual(servedRoutes());
  });

  it('gives every route an id of its own, which a code generator can use as a name', () => {
    const ids = Object.values(openapi.paths).flatMap((methods) => Object.values(methods).map((one) => one.operationId));

    expect(new Set(ids).size).toBe(servedRoutes().length);
    for (const id of ids) expect(id).toMatch(/^[a-z][A-Za-z0-9]+$/);
  });

  it.each([
    ['post', '/api/quick-match', 'postQuickMatch'],
    ['get', '/api/matches/{id}/preview.png', 'getMatchesByIdPreviewPng'],
    ['delete', '/api/matches/{id}/seats/{seat}', 'deleteMatchesByIdSeatsBySeat'],
    ['get', '/healthz', 'getHealthz'],
  ])('names %s %s after its method and path', (method, path, id) => {
    expect(openapi.paths[path][method].operationId).toBe(id);
  });

  it('has no query field that may not be left blank', async () => {
    const { token } = table.accounts[0];
    const fields = Object.entries(openapi.paths).flatMap(([path, methods]) =>
      (methods.get?.parameters ?? [])
        .filter((parameter) => parameter.in === 'query')
        .map(({ name }) => [path.replace('{id}', table.id), name]),
    );

    expect(fields).toContainEqual(['/api/disputes', 'status']);
    for (const [path, name] of fields)
      expect(await get(`${path}?${name}=`, { token })).toEqual(await get(path, { token }));
  });

  it('refers only to schemas that it holds', () => {
    const names = [...JSON.stringify(openapi).matchAll(/"\$ref":"(?:#\/components\/schemas\/)?([^"]*)"/g)];

    expect(Object.keys(openapi.components.schemas)).toEqual(expect.arrayContaining(names.map(([, name]) => name)));
  });

  it.each([
    ['/api/matches', 200],
    ['/api/matches/{id}', 200],
    ['/api/matches/{id}/events', 200],
    ['/api/matches/{id}/receipt', 200],
    ['/api/editions', 200],
    ['/api/players/{id}', 'default'],
    ['/api/matches/{id}/ws', 'default'],
  ])('describes what %s answers', async (path, status) => {
    const { schema } = openapi.paths[path].get.responses[status].content['application/json'];
    const isValid = validator().compile({ ...schema, components: openapi.components });

    const answer = await get(path.replace('{id}', table.id), { token: table.accounts[0].token });

    expect([answer, { ...answer, addedLater: true }, {}].map((each) => isValid(each))).toEqual([true, true, false]);
  });

  it("has JSON Schemas that fit a match's frames and events, and not what the server refuses", async () => {
    const compiled = async (name) => validator().compile(await get(`/api/schemas/${name}.json`));
    const [isClientFrame, isServerFrame, isEvent] = await Promise.all(
      ['client-frame', 'server-frame', 'event'].map(compiled),
    );
    const move = (move) => ({ type: 'move', id: 'a', prompt: 1, move });

    expect(table.sockets[0].frames.filter((frame) => !isServerFrame(frame))).toEqual([]);
    expect((await readLog(node.url, table.id)).filter((event) => !isEvent(event))).toEqual([]);
    expect(isClientFrame(move({ type: 'draw' }))).toBe(true);
    expect(isClientFrame(move({ type: 'draw', target: 1 }))).toBe(false);
    expect([isServerFrame({ type: 'accepted' }), isEvent({ type: 'won' })]).toEqual([false, false]);
  });
});

describeInBrowser('the reference page', (open) => {
  it('makes a call with nothing from elsewhere, under the strict content policy', async () => {
    const { headers } = await call(node.url, 'GET', '/api/docs');
    const page = await open(`${node.url}/api/docs`);

    await page.getByText('/api/key', { exact: true }).click();
    await page.getByRole('button', { name: 'Try it out' }).click();
    await page.getByRole('button', { name: 'Execute' }).click();

    await page.getByText(node.services.signer.key).waitFor();
    expect(headers.get('content-security-policy')).toContain("default-src 'none'");
  });
});
