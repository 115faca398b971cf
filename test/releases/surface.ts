// Everything that an outside program can rely on, a line each, read from the running product.
import { readFileSync } from 'node:fs';
import { Client } from '@ninelives/client';
import { API_ERRORS, CLOSES, REFUSALS } from '@ninelives/events';
import { readSettings } from '../../apps/server/src/platform/settings.ts';
import { call } from '../../apps/server/test/wire.ts';
import { ninelives } from './cli.ts';

/** A line for each field of a JSON Schema, with its type. A named schema stands once, under its own name. */
function fieldsOf(schema, path, isRequired = false) {
  const line = (type) => `${path}: ${type}${isRequired ? ', required' : ''}`;
  const branches = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  const tagOf = (branch) => branch.properties?.type?.const ?? branch.properties?.type?.enum?.[0];
  if (schema.$ref) return [line(schema.$ref.split('/').at(-1))];
  if (branches)
    return branches.flatMap((branch) =>
      fieldsOf(branch, tagOf(branch) ? `${path}<${tagOf(branch)}>` : path, isRequired),
    );
  if (schema.items) return [line('array'), ...fieldsOf(schema.items, `${path}[]`)];
  const fields = Object.entries(schema.properties ?? {}).flatMap(([name, field]) =>
    fieldsOf(field, `${path}.${name}`, schema.required?.includes(name)),
  );
  const values = (schema.enum ?? []).map((value) => `${path} = ${value}`);
  return [line(schema.type ?? 'any'), ...values, ...fields];
}

function routeLines(name, { parameters = [], requestBody, responses }) {
  const bodies = Object.entries({ body: requestBody, ...responses }).filter(([part]) => /^(body|2\d\d)$/.test(part));
  return [
    name,
    ...parameters.flatMap((parameter) =>
      fieldsOf(parameter.schema, `${name} ${parameter.in}.${parameter.name}`, parameter.required),
    ),
    ...bodies.flatMap(([part, body]) =>
      body ? fieldsOf(Object.values(body.content ?? {})[0]?.schema ?? {}, `${name} ${part}`) : [],
    ),
  ];
}

async function served(url) {
  const get = async (path) => (await call(url, 'GET', path)).body;
  const { paths, components } = await get('/api/openapi.json');
  const serverFrames = await get('/api/schemas/server-frame.json');
  return [
    ...Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).flatMap(([method, route]) => routeLines(`route ${method.toUpperCase()} ${path}`, route)),
    ),
    ...Object.entries(components.schemas).flatMap(([name, schema]) => fieldsOf(schema, `schema ${name}`)),
    ...fieldsOf(await get('/api/schemas/client-frame.json'), 'client frame'),
    ...fieldsOf(serverFrames, 'server frame'),
    ...[...(await get('/metrics')).matchAll(/^# TYPE (ninelives_\S+ \w+)/gm)].map(([, metric]) => `metric ${metric}`),
  ];
}

async function commands() {
  const names = [...(await ninelives(['--help'])).split('Commands:')[1].matchAll(/^ {2}(?!help)(\w+)/gm)].map(
    ([, name]) => name,
  );
  const helps = await Promise.all(names.map((name) => ninelives([name, '--help'])));
  return names.flatMap((name, index) => [
    `command ${name}`,
    ...[...helps[index].matchAll(/^ {2}(--[\w-]+)/gm)].map(([, flag]) => `command ${name} ${flag}`),
  ]);
}

function variables() {
  const read = [];
  readSettings(new Proxy({}, { get: (_, name) => void read.push(`variable ${name}`) }));
  return read;
}

function exported() {
  const namesIn = (entry) =>
    [...readFileSync(`packages/${entry}/src/public.ts`, 'utf8').matchAll(/export (?:type )?\{([^}]+)\}/g)]
      .flatMap(([, list]) => list.replaceAll('type ', '').match(/\w+/g))
      .map((name) => `export ninelives/${entry} ${name}`);
  const client = new Client({ url: 'http://127.0.0.1' });
  const methodsOf = (object, path) =>
    Object.getOwnPropertyNames(Object.getPrototypeOf(object)).map((name) => `method ${path}.${name}`);
  return [
    ...['client', 'engine', 'events'].flatMap(namesIn),
    ...methodsOf(client, 'Client'),
    ...methodsOf(client.disputes, 'Client.disputes'),
  ];
}

export async function readSurface(url) {
  const codes = [
    ...Object.keys(REFUSALS).map((code) => `refusal ${code}`),
    ...Object.entries(API_ERRORS).map(([code, { status }]) => `error ${code} ${status}`),
    ...Object.entries(CLOSES).map(([reason, { code }]) => `close ${reason} ${code}`),
  ];
  return [...new Set([...exported(), ...(await served(url)), ...codes, ...(await commands()), ...variables()])].sort();
}
