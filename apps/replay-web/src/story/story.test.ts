import { evolve, fold, redact } from '@ninelives/engine';
import { EDITION_IDS } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../../../packages/engine/test/given.ts';
import { randomLog } from '../../test/logs.ts';
import { withoutDirectionControls } from '../i18n/isolate.ts';
import { en } from './messages/en.ts';
import { useSentences } from './messages/index.ts';
import { isRoutine } from './routine.ts';
import { tell } from './tell.ts';
import { storyText } from './useStoryText.ts';

const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Ed'];
const say = (event, before, language = 'en') => storyText(useSentences.in(language), (card) => card, event, before);

/** What `viewer` is told while `play` runs, less the prompts and passes. */
function storyOf(edition, position, play, viewer = undefined) {
  const table = given(edition, position);
  let game = { ...table.game, seats: table.game.seats.map((seat, index) => ({ ...seat, name: NAMES[index] })) };
  play(table);
  return table.events.flatMap((event) => {
    const sentence = withoutDirectionControls(say(viewer === undefined ? event : redact(event, viewer), game));
    game = evolve(game, event);
    return isRoutine(event) && event.type !== 'advanced' ? [] : [sentence];
  });
}

describe('the story', () => {
  it('follows a Nope chain from no to yes and back', () => {
    const hands = [
      ['attack', 'nope'],
      ['nope', 'nope'],
    ];
    const play = (table) => table.seat(0).plays('attack').seat(1).nopes().seat(0).nopes().seat(1).nopes().allPass();

    expect(storyOf('original', { hands }, play)).toEqual([
      'Ana plays attack.',
      'Bo answers with nope.',
      'Ana fires back with nope, and it is on again.',
      'Bo adds one more nope, and it is off again.',
      'Ana’s attack is cancelled.',
    ]);
  });

  it('counts the turns that an attack leaves to take', () => {
    const position = { hands: [['attack'], ['skip']], drawPile: ['favor', KITTEN] };
    const play = (table) => table.seat(0).plays('attack').allPass().seat(1).plays('skip').seat(1).draws();

    expect(storyOf('original', position, play)).toEqual([
      'Ana plays attack.',
      'The attack lands: Bo must take 2 turns.',
      'Bo plays skip.',
      'Bo skips a turn and has one more to take.',
      'Bo draws favor.',
      'The turn passes to Ana.',
    ]);
  });

  it('names a stolen card to the two seats alone', () => {
    const position = { hands: [['clone', 'electrocat'], ['skip'], []] };
    const play = (table) => table.seat(0).plays(['clone', 'electrocat'], { target: 1 }).allPass();

    expect(storyOf('zombie', position, play, 1)).toEqual([
      'Ana pairs electrocat with clone to steal from Bo.',
      'Ana steals skip from Bo.',
    ]);
    expect(storyOf('zombie', position, play, 2).at(-1)).toBe('Ana steals a card from Bo.');
  });

  it.each([
    [[0, 0], 'cards 1 and 2'],
    [[1, 0], 'cards 1 and 3'],
    [[1, 3], 'cards 2 and 4'],
  ])('tells where kittens hidden at %j end up', (positions, places) => {
    const position = { hands: [['zombie-kitten'], [], []], dead: [2], drawPile: [KITTEN, 'skip', 'favor'] };
    const play = (table) =>
      table
        .seat(0)
        .draws()
        .seat(0)
        .defuses({ revive: 2 })
        .seat(0)
        .hides(...positions);

    expect(storyOf('zombie', position, play).slice(2, 4)).toEqual([
      'Ana brings Cy back from the dead.',
      `Ana hides two kittens, as ${places} from the top.`,
    ]);
  });

  it('marks a move by the clock', () => {
    const position = { hands: [[], []], drawPile: ['skip', KITTEN] };

    expect(storyOf('original', position, (table) => table.timeOut(), null)[0]).toBe('Ana draws a card. (out of time)');
  });

  it('isolates a name, which can neither break out nor act as a template', () => {
    const [created, joined] = randomLog({ names: ['\u2069\u202e{{card}} $t(won)', 'Bo'] });

    expect(say(joined, fold([created]))).toBe('\u2068{{card}} $t(won)\u2069 takes a seat.');
  });

  it.each(EDITION_IDS)('has a term for every blank of every event of %s, whole or redacted', (edition) => {
    for (let match = 0; match < 8; match++) {
      const log = randomLog({ edition, names: NAMES.slice(0, 2 + (match % 4)), seed: `story ${match}` });
      let game = fold(log.slice(0, 1));
      for (const event of log) {
        for (const seen of [event, redact(event, 0), redact(event, null)]) {
          const { key, terms } = tell(seen, game);
          const blanks = (en[key] ?? en[`${key}_other`]).match(/(?<=\{\{)\w+/g) ?? [];
          expect(
            blanks.filter((blank) => !(blank in terms)),
            key,
          ).toEqual([]);
        }
        if (event.seq > 1) game = evolve(game, event);
      }
    }
  });

  it.each([
    ['pt-BR', 'Bo e Cy podem dizer não.'],
    ['fa', 'Bo و Cy می‌توانند «نه» بگویند.'],
  ])('joins names as %s does', (language, sentence) => {
    const asked = { type: 'asked', kind: 'nope', seats: [1, 2] };

    expect(withoutDirectionControls(say(asked, fold(randomLog()), language))).toBe(sentence);
  });
});
