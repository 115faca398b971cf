// The parts of docs/log-format.md that come from the schemas and the engine.
import {
  CARDS,
  canonicalJson,
  DECK_CARDS,
  EDITION_IDS,
  eventSchema,
  KITTEN,
  moveSchema,
  sealText,
} from '@ninelives/events';
import * as z from 'zod';
import { randomStream, shuffled } from '../src/chance/random.ts';
import { PACKS } from '../src/editions/packs.ts';
import { RULESETS } from '../src/editions/ruleset.ts';
import { fixtureLog, hmac } from './forgery.ts';

const COMMON_FIELDS = ['seq', 'at', 'type', 'hash'];
const MOVE_FIELDS = ['by', 'move', 'moveId'];

const SOMETIMES = [
  'ruleset',
  'putAway',
  'top',
  'from',
  'kitten',
  'level',
  'entropy',
  'target',
  'name',
  'depth',
  'discarded',
  'moveId',
];

const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.join(' | ')} |`;
const variantsOf = (schema) => z.toJSONSchema(schema).oneOf;

/** Laid out as the formatter would. */
function table(head, rows) {
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((cells) => `${cells[column]}`.length)));
  const lines = [head, widths.map((width) => '-'.repeat(width)), ...rows];
  return lines.map((cells) => row(cells.map((cell, column) => `${cell}`.padEnd(widths[column])))).join('\n');
}

function integerOf({ minimum, maximum }) {
  if (minimum === 0 && maximum === 9) return 'seat';
  if (maximum === 8.64e15) return 'epoch milliseconds';
  return maximum === Number.MAX_SAFE_INTEGER ? `integer (from ${minimum})` : `${minimum} to ${maximum}`;
}

function stringOf({ pattern, maxLength }) {
  const hexDigits = /^\^\[0-9a-f\]\{(\d+)\}/.exec(pattern)?.[1];
  if (hexDigits) return `${hexDigits / 2} bytes`;
  return pattern ? 'id' : `text of up to ${maxLength} characters`;
}

function describe(schema) {
  if (schema.oneOf) return 'move';
  if (schema.anyOf) return schema.anyOf.map(describe).join(' or ');
  if (schema.enum?.length === CARDS.length) return 'card';
  if (schema.enum || schema.const) return (schema.enum ?? [schema.const]).map(code).join(', ');
  if (schema.items) return `list of ${describe(schema.items)}`;
  if (schema.properties?.sets) return 'ruleset';
  if (schema.properties) return fieldsInLine(schema);
  return { integer: integerOf, string: stringOf }[schema.type]?.(schema) ?? schema.type;
}

const fieldsInLine = ({ properties, required }) =>
  Object.entries(properties)
    .filter(([field]) => field !== 'type')
    .map(([field, schema]) => `${code(field)} (${required.includes(field) ? '' : 'optional; '}${describe(schema)})`)
    .join(', ');

function fieldTable({ properties, required }, fields) {
  const cells = fields.map((field) => {
    const { description, seenBy } = properties[field];
    const optional = SOMETIMES.includes(field) && !required.includes(field) ? ', where it applies' : '';
    const note = description ? `. ${description}` : '';
    return [code(field), `${describe(properties[field])}${optional}${note}`, seenBy ?? 'everyone'];
  });
  return table(['field', 'value', 'seen in play by'], cells);
}

function eventSection(event) {
  const { properties, description } = event;
  const own = Object.keys(properties).filter((field) => ![...COMMON_FIELDS, ...MOVE_FIELDS].includes(field));
  const meaning = `${description}${properties.by ? ' It records a move.' : ''}`;
  return [`### ${code(properties.type.const)}`, meaning, fieldTable(event, own)].join('\n\n');
}

function countsOf(edition, card) {
  const counts = RULESETS[edition].sets.map(({ cards }) => cards[card] ?? 0);
  return new Set(counts).size === 1 ? counts[0] : counts.join(', ');
}

const FLAGS = ['sparesBeforeDeal', 'attacksStack', 'fiveDifferent', 'deadKeepHands', 'deadMayAct', 'revival'];

const EDITION_ROWS = [
  [code('maxSeats'), ({ maxSeats }) => maxSeats],
  [`${code('upTo')} of each set`, ({ sets }) => sets.map(({ upTo }) => upTo).join(', ')],
  [code('saver'), ({ saver }) => code(saver)],
  [code('spareSavers'), ({ spareSavers }) => spareSavers.join(', ')],
  ['savers in the box', ({ deck, saver }) => deck[saver]],
  ['kittens in the box', ({ deck }) => deck[KITTEN]],
  ...FLAGS.map((flag) => [code(flag), (ruleset) => ruleset[flag]]),
];

function vector() {
  const log = fixtureLog('original');
  const [{ hash, ...created }, second] = log;
  const seed = Buffer.from(created.seed, 'hex');
  const dealt = log.find(({ type }) => type === 'dealt');
  const entropy = log.filter(({ player }) => player && player !== 'early').map((joined) => joined.entropy);
  const label = `chance:${JSON.stringify(entropy)}:0`;
  const stream = randomStream(created.seed, label);
  const values = {
    seed: created.seed,
    commitment: created.commitment,
    'chain key': hmac(seed, '', 'chain'),
    'event 1': canonicalJson(created),
    'its hash': hash,
    'event 2': canonicalJson({ ...second, hash: undefined }),
    'its hash ': second.hash,
    'label of the deal': label,
    'its first block': hmac(seed, '', `${label}:0`),
    'below(100) ten times': Array.from({ length: 10 }, () => stream.below(100)).join(' '),
    'or shuffle(0 1 2 3 4)': shuffled([0, 1, 2, 3, 4], randomStream(created.seed, label)).join(' '),
    'hand of seat 0 of 3': dealt.hands[0].join(' '),
    'top of the pile': dealt.drawPile.slice(0, 5).join(' '),
    turn: dealt.turn,
    'sealed text': sealText(created.match, log.at(-2)),
    key: log.at(-1).key,
    signature: log.at(-1).signature,
  };
  const lines = Object.entries(values).map(([name, value]) => `${name.padEnd(23)}${value}`);
  return ['From `original.jsonl`:', '', '```text', ...lines, '```'].join('\n');
}

export const GENERATED = {
  'move-fields': () =>
    fieldTable(
      variantsOf(eventSchema).find(({ properties }) => properties.by),
      MOVE_FIELDS,
    ),
  moves: () =>
    table(
      ['`type`', 'other fields'],
      variantsOf(moveSchema).map((move) => [code(move.properties.type.const), fieldsInLine(move)]),
    ),
  events: () => variantsOf(eventSchema).map(eventSection).join('\n\n'),
  editions: () =>
    table(
      ['field', ...EDITION_IDS.map(code)],
      EDITION_ROWS.map(([title, cellOf]) => [title, ...EDITION_IDS.map((edition) => cellOf(RULESETS[edition]))]),
    ),
  decks: () =>
    table(
      ['card', ...EDITION_IDS.map(code), code('imploding')],
      DECK_CARDS.map((card) => [
        code(card),
        ...EDITION_IDS.map((edition) => countsOf(edition, card)),
        PACKS.imploding.deck[card] ?? 0,
      ]),
    ),
  vector,
};
