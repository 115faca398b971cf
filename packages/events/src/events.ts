import * as z from 'zod';
import { cardSchema, effectSchema } from './cards.ts';
import { moverSchema, moveSchema, orderSchema } from './moves.ts';
import { MAX_CARDS, rulesetSchema } from './ruleset.ts';
import {
  botLevelSchema,
  clockSchema,
  directionSchema,
  editionIdSchema,
  MAX_SEATS,
  promptKindSchema,
  seatSchema,
  tableSizeSchema,
  timeSchema,
  visibilitySchema,
} from './table.ts';
import { hexSchema, idSchema, MAX_ENTROPY_LENGTH, MAX_MOVE_ID_LENGTH, MAX_NAME_LENGTH, storableText } from './text.ts';

/** The newest version of the log's layout, chain and seal. A match uses the oldest that can hold it. */
export const LOG_FORMAT = 2;

/** A field that a whole log always holds, and that is left out for everyone but `seenBy`. */
const secret = <Schema extends z.ZodType>(schema: Schema, seenBy: string) => schema.optional().meta({ seenBy });

const seat = seatSchema;
const seats = z.array(seatSchema).max(MAX_SEATS);
const card = cardSchema;
const cards = z.array(cardSchema).max(MAX_CARDS);
const slots = z.array(cardSchema.nullable()).max(MAX_CARDS);

/** The first event of a move says who made it. */
const firstOfMove = {
  by: moverSchema.optional(),
  move: secret(moveSchema, '`seat`'),
  moveId: secret(storableText(MAX_MOVE_ID_LENGTH), '`seat`'),
};

const event = <Type extends string, Fields extends z.ZodRawShape>(type: Type, meaning: string, fields: Fields) =>
  z
    .strictObject({ seq: z.int().min(1), at: timeSchema, type: z.literal(type), ...fields, hash: hexSchema(32) })
    .describe(meaning);

export const eventSchema = z.discriminatedUnion('type', [
  event('created', 'The match exists, and the server is committed to its seed.', {
    match: idSchema,
    format: z.int().min(1),
    rules: z.int().min(1),
    edition: editionIdSchema,
    ruleset: rulesetSchema.optional().describe('From format 2 on.'),
    seats: tableSizeSchema,
    clock: clockSchema,
    visibility: visibilitySchema,
    host: idSchema.nullable().describe('Null for a quick match or a simulation.'),
    commitment: hexSchema(32),
    seed: secret(hexSchema(32), 'nobody'),
  }),
  event('joined', 'A player or a bot takes the next seat.', {
    seat,
    name: storableText(MAX_NAME_LENGTH),
    player: idSchema.nullable().describe('Null for a bot.'),
    level: botLevelSchema.optional().describe('For a bot alone.'),
    entropy: storableText(MAX_ENTROPY_LENGTH).optional(),
  }),
  event('unseated', 'A seat is given up before the deal; later seats move down by one.', { seat }),
  event('dealt', 'The hands, the finished draw pile and the first seat.', {
    hands: z.array(slots).max(MAX_SEATS).meta({ seenBy: 'each seat its own; other cards are null' }),
    drawPile: slots.meta({ seenBy: 'nobody; every card is null' }),
    putAway: slots.optional().describe('With a short deck alone.').meta({ seenBy: 'nobody; every card is null' }),
    turn: seat,
  }),
  event('asked', 'A prompt opens.', {
    prompt: z.int().min(1),
    kind: promptKindSchema,
    seats,
    deadline: timeSchema,
    top: card.optional().describe('At a `turn` prompt: the top card of the draw pile, if it lies face up.'),
  }),
  event('extended', 'The open prompt gets its time again after an outage or a pause.', { deadline: timeSchema }),
  event('played', 'Cards go on the discard pile; the action waits for Nopes.', {
    seat,
    cards,
    effect: effectSchema,
    target: seat.optional(),
    name: card.optional(),
    ...firstOfMove,
  }),
  event('noped', 'A Nope goes on the discard pile.', { seat, ...firstOfMove }),
  event('passed', 'A seat lets a window go by.', { seat, ...firstOfMove }),
  event('foiled', 'An odd number of Nopes cancels the action of `seat`.', { seat }),
  event('missed', 'The action of `seat` finds no card to take.', { seat }),
  event('foresaw', 'A seat sees the top of the draw pile.', { seat, cards: secret(cards, '`seat`') }),
  event('altered', 'A seat puts the top `count` cards of the draw pile in an order of its choice.', {
    seat,
    count: z.int().min(1).max(3),
    order: secret(orderSchema, '`seat`'),
    ...firstOfMove,
  }),
  event('shuffled', 'The draw pile has a new order.', { drawPile: secret(cards, 'nobody') }),
  event('gave', 'A seat gives a card of its choice to `target`.', {
    seat,
    target: seat,
    card: secret(card, '`seat` and `target`'),
    ...firstOfMove,
  }),
  event('buried', 'A dead seat gives a card to the bottom of the draw pile.', {
    seat,
    card: secret(card, '`seat`'),
    ...firstOfMove,
  }),
  event('stole', 'A pair takes a random card from `target`.', {
    seat,
    target: seat,
    card: secret(card, '`seat` and `target`'),
  }),
  event('took', 'A triple takes the named card from `target`.', { seat, target: seat, card }),
  event('retrieved', 'Five different cards take the topmost such card from the discard pile.', { seat, card }),
  event('dug', 'Dig Deeper shows a seat the top card.', { seat, card: secret(card, '`seat`') }),
  event('drew', 'A seat draws. A kitten stays on the table; any other card joins the hand.', {
    seat,
    card: secret(card, '`seat`; everyone if it is a kitten'),
    depth: secret(z.literal([0, 1]), '`seat`').describe('After Dig Deeper alone: how many cards lay above it.'),
    from: z.literal('bottom').optional().describe('After Draw from the Bottom alone.'),
    ...firstOfMove,
  }),
  event('defused', 'A saver, or a Clone of one, goes on the discard pile.', { seat, card, ...firstOfMove }),
  event('revived', 'A dead seat lives again, and `reviver` has its kitten to hide too.', { seat, reviver: seat }),
  event('watched', 'Clairvoyance will show a seat where the kittens go.', { seat }),
  event('hid', 'Kittens go back into the draw pile, one after the other.', {
    seat,
    watchers: seats,
    positions: secret(z.array(z.int().min(0)).max(2), '`seat` and `watchers`'),
    ...firstOfMove,
  }),
  event('exploded', 'A seat dies.', {
    seat,
    discarded: cards.optional().describe('Where the dead keep nothing: the hand in name order, then the kitten.'),
    kitten: card
      .optional()
      .describe('Only for a kitten that was drawn face up. It kills at once, and is not discarded.'),
    ...firstOfMove,
  }),
  event('reversed', 'Play goes the other way round.', { seat, direction: directionSchema }),
  event('advanced', 'The turn is now with `seat`, which owes `owed`.', {
    seat,
    owed: z.int().min(1),
    attacked: z.boolean(),
  }),
  event('departed', 'A bot plays the seat from here on.', { seat, reason: z.enum(['left', 'timeouts']) }),
  event('returned', 'The player takes the seat back.', { seat }),
  event('won', 'The last living seat wins.', { seat }),
  event('cancelled', 'The lobby closes with no deal.', { reason: z.enum(['expired', 'closed']) }),
  event('sealed', 'The server signs the event before this one.', { key: hexSchema(32), signature: hexSchema(64) }),
]);

/** An event of a log or, with its secrets left out, as a viewer receives it. */
export type MatchEvent = z.infer<typeof eventSchema>;
export type EventType = MatchEvent['type'];

type Without<Union, Key extends PropertyKey> = Union extends unknown ? Omit<Union, Key> : never;

/** An event that is decided but not chained yet. The fold and redaction take either kind. */
export type UnchainedEvent = Without<MatchEvent, 'hash'>;
export type EventOf<Type extends EventType> = Extract<UnchainedEvent, { type: Type }>;

/** What a rule says has happened, before it has a place in the log. */
export type Fact = Without<MatchEvent, 'seq' | 'at' | 'hash'>;
