import { CLIENT_ERRORS, Client } from '@ninelives/client';
import * as shared from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { codeIn, readDoc, rowsOf, sectionOf } from '../../test/markdown.ts';
import * as limits from '../platform/limits/limits.ts';

const protocol = readDoc('protocol.md');
const rowsUnder = (heading, doc = protocol) => rowsOf(sectionOf(doc, heading));
const namesUnder = (heading, doc) => rowsUnder(heading, doc).flatMap(([first]) => codeIn(first));
const sorted = (names) => [...names].sort();

describe('docs/protocol.md', () => {
  it.each([
    ['Frames from the client', shared.clientFrameSchema],
    ['Frames from the server', shared.serverFrameSchema],
  ])('has every one of the "%s", with its fields', (heading, { options }) => {
    const fieldsOf = ({ type, ...fields }) =>
      Object.entries(fields).map(([name, field]) => (field.safeParse(undefined).success ? `${name}?` : name));

    const listed = rowsUnder(heading).map(([type, fields]) => [codeIn(type)[0], codeIn(fields)]);

    expect(Object.fromEntries(listed)).toEqual(
      Object.fromEntries(options.map(({ shape }) => [shape.type.value, fieldsOf(shape)])),
    );
  });

  it.each([
    ['Refusals', Object.keys(shared.REFUSALS)],
    ['The view', Object.keys(shared.viewSchema.shape)],
    ['Moves', shared.promptKindSchema.options],
  ])('lists under "%s" all that there are, and no others', (heading, names) => {
    expect(sorted(namesUnder(heading))).toEqual(sorted(names));
  });

  it('has every move and reaction', () => {
    for (const { shape } of shared.moveSchema.options) expect(protocol).toContain(`{"type": "${shape.type.value}"`);
    expect(codeIn(rowsUnder('Frames from the client').at(-1)[2])).toEqual(shared.REACTIONS);
  });

  it.each([
    ['The lobby', 'edition', shared.EDITION_IDS],
    ['Disputes', 'claim', shared.CLAIMS],
    ['Disputes', 'outcome', shared.RULING_OUTCOMES],
    ['Disputes', '?status=', z.toJSONSchema(shared.disputeQuerySchema).properties.status.enum],
  ])('gives under "%s" every value of %s', (heading, field, values) => {
    const [, listed] = rowsUnder(heading).find(([first]) => first === `\`${field}\``);

    expect(codeIn(listed)).toEqual(values);
  });

  it('has every HTTP error, with its status', () => {
    expect(sorted(rowsUnder('HTTP errors').map(([code, status]) => `${code} ${status}`))).toEqual(
      sorted(Object.entries(shared.API_ERRORS).map(([code, { status }]) => `\`${code}\` ${status}`)),
    );
  });

  it('has every close code, and whether to resume', () => {
    expect(rowsUnder('Close codes').map((row) => row.slice(0, 3).join(' '))).toEqual(
      Object.entries(shared.CLOSES).map(
        ([reason, { code, resume }]) => `\`${reason}\` ${code} ${resume ? 'yes' : 'no'}`,
      ),
    );
  });

  it('gives the limits that the server has', () => {
    expect(rowsUnder('Limits').map(([, most]) => most)).toEqual([
      `${shared.MAX_NAME_LENGTH} characters`,
      `${shared.MAX_ENTROPY_LENGTH} characters`,
      `${shared.MAX_MOVE_ID_LENGTH} characters`,
      `${shared.MAX_STATEMENT_LENGTH} characters`,
      `${shared.MAX_DISPUTES_PER_SEAT}`,
      `${shared.MAX_NOTE_LENGTH} characters`,
      `${shared.MAX_PAGE_SIZE}`,
      `${limits.MAX_BODY_BYTES / 1024} KiB`,
      `${limits.MAX_FRAME_BYTES / 1024} KiB`,
      `${limits.MAX_BACKLOG_BYTES / 1024 ** 2} MiB`,
      `${limits.REQUEST_TIMEOUT_MS / 1000} seconds`,
      `${limits.HELLO_TIMEOUT_MS / 1000} seconds`,
      `${limits.PING_INTERVAL_MS / 1000} seconds`,
      `${limits.FRAMES_PER_SECOND} a second, in bursts of ${limits.FRAME_BURST}`,
      `${limits.SOCKETS_PER_PLAYER}`,
      `${limits.SOCKETS_PER_ADDRESS}`,
      `${limits.SPECTATORS_PER_MATCH}`,
      `${shared.REACTION_LIMIT.count} in ${shared.REACTION_LIMIT.windowMs / 1000} seconds`,
      `${limits.REQUESTS_PER_ADDRESS.max} a minute`,
      `${limits.MATCHES_PER_ADDRESS.max} a minute`,
      `${limits.OPEN_LOBBIES_PER_ADDRESS}`,
      `${limits.ACCOUNTS_PER_ADDRESS.max} an hour`,
      `${limits.EVENTS_READ_PER_ADDRESS.max} a minute`,
      `${limits.DAILY_MATCHES_PER_ADDRESS.max} a day`,
      `${limits.BOT_MATCHES_PER_ADDRESS.max} an hour`,
      `${limits.JOINS_PER_PLAYER_AND_TABLE.max} a minute`,
      `${limits.LEAVES_PER_PLAYER.max} an hour`,
      `${limits.NOTES_PER_ADDRESS.max} an hour`,
    ]);
  });

  it('shows an exchange whose frames are still valid', () => {
    const exchange = /```text\n(.*?)```/s.exec(protocol)[1].replaceAll('…', '0'.repeat(56));
    const frames = [...exchange.matchAll(/([→←]) ([^→←]*)/g)].map(([, arrow, text]) => [arrow, JSON.parse(text)]);

    expect(frames.length).toBeGreaterThan(5);
    for (const [arrow, frame] of frames) {
      expect((arrow === '→' ? shared.clientFrameSchema : shared.serverFrameSchema).parse(frame)).toEqual(frame);
    }
  });
});

describe('docs/client.md', () => {
  const guide = readDoc('client.md');

  it("has every one of the client's own errors", () => {
    expect(sorted(namesUnder('Errors', guide))).toEqual(sorted(Object.keys(CLIENT_ERRORS)));
  });

  it('names every call', () => {
    const calls = Object.getOwnPropertyNames(Client.prototype).filter((name) => name !== 'constructor');

    expect(calls.filter((name) => !new RegExp(`\`(client\\.)?${name}[(\`]`).test(guide))).toEqual([]);
  });
});
