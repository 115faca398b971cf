import { evolve, fold, isRoutine, narrate, redact, scenesOf } from '@ninelives/engine';
import { EDITION_IDS } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../../../packages/engine/test/given.ts';
import { randomLog } from '../../test/logs.ts';
import { LANGUAGES } from '../i18n/language.ts';
import { withoutDirectionControls } from '../i18n/names.ts';
import { useSentences } from './messages/index.ts';
import { lineText } from './useStoryText.ts';

const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Ed'];
const say = (event, before, language = 'en', you = null) =>
  lineText(useSentences.in(language), (card) => card, narrate(event, before), you);

/** What `viewer` is told while `play` runs, less the prompts and passes. */
function storyOf(edition, position, play, viewer = undefined, you = null) {
  const table = given(edition, position);
  let game = { ...table.game, seats: table.game.seats.map((seat, index) => ({ ...seat, name: NAMES[index] })) };
  play(table);
  return table.events.flatMap((event) => {
    const sentence = withoutDirectionControls(
      say(viewer === undefined ? event : redact(event, viewer), game, 'en', you),
    );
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
      'Bo answers Ana with nope.',
      'Ana fires back at Bo with nope, and it is on again.',
      'Bo answers Ana with one more nope, and it is off again.',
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
      'Ana pairs clone and electrocat to steal from Bo.',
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

  it('follows the Imploding Kitten from the bottom of the pile to its second draw', () => {
    const position = { hands: [['draw-from-the-bottom'], []], drawPile: ['skip', KITTEN, 'imploding-kitten'] };
    const play = (table) => table.seat(0).plays('draw-from-the-bottom').seat(0).hides(0).seat(1).draws();

    expect(storyOf({ edition: 'party', packs: ['imploding'] }, position, play, null)).toEqual([
      'Ana plays draw-from-the-bottom.',
      'Ana draws from the bottom, and it is a kitten: imploding-kitten!',
      'Ana hides the kitten face up, somewhere in the pile.',
      'The turn passes to Bo.',
      'Bo draws the imploding-kitten-up!',
      'Nothing can stop it: Bo implodes!',
      'The turn passes to Ana.',
      'Ana is the last one standing, and wins!',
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

  it.each(EDITION_IDS)('fills every blank of every event of %s, for every reader in every language', (edition) => {
    const broken = [];
    for (const seats of [2, 5]) {
      for (const { event, before } of scenesOf(
        randomLog({ edition, names: NAMES.slice(0, seats), seed: `story ${seats}` }),
      )) {
        for (const [seen, you] of [
          [event, null],
          [redact(event, 0), 0],
          [redact(event, null), 0],
        ]) {
          const marked = { ...narrate(seen, before), standIn: null };
          const sentences = LANGUAGES.map((language) =>
            lineText(useSentences.in(language), (card) => card, marked, you),
          );
          broken.push(...sentences.filter((sentence) => /^(you|atYou)-|^ | [ .,]|undefined/.test(sentence)));
        }
      }
    }

    expect(broken).toEqual([]);
  });

  it.each([
    ['pt-BR', 'Bo e Cy podem dizer não.'],
    ['fa', 'Bo و Cy می‌توانند «نه» بگویند.'],
  ])('joins names as %s does', (language, sentence) => {
    const asked = { type: 'asked', kind: 'nope', seats: [1, 2] };

    expect(withoutDirectionControls(say(asked, fold(randomLog()), language))).toBe(sentence);
  });
});

describe('the story for a seat', () => {
  const toldTo = (seat, edition, position, play) => storyOf(edition, position, play, seat, seat);

  it('says who Noped you', () => {
    const play = (table) => table.seat(0).plays('attack').seat(2).nopes().allPass();

    expect(toldTo(0, 'original', { hands: [['attack'], ['skip'], ['nope']] }, play)).toEqual([
      'You play attack.',
      'Cy stops you with nope.',
      'Your attack is cancelled.',
    ]);
  });

  it('says that a three of a kind missed, to both sides', () => {
    const position = { hands: [Array(3).fill('tacocat'), ['skip']] };
    const play = (table) => table.seat(0).plays(position.hands[0], { target: 1, name: 'defuse' }).allPass();

    expect(toldTo(0, 'original', position, play).at(-1)).toBe('Bo holds no defuse, so you get nothing.');
    expect(toldTo(1, 'original', position, play).at(-1)).toBe('You hold no defuse, so Ana gets nothing.');
  });

  it('says who revived you', () => {
    const position = { hands: [['zombie-kitten'], [], []], dead: [2] };
    const play = (table) => table.seat(0).draws().seat(0).defuses({ revive: 2 });

    expect(toldTo(2, 'zombie', position, play).at(-1)).toBe('Ana brings you back from the dead.');
  });

  it('says why a bot has your seat', () => {
    const position = { hands: [[], []], drawPile: ['skip', 'skip', 'skip', KITTEN] };
    const play = (table) => table.timeOut().seat(1).draws().timeOut();

    expect(toldTo(0, 'original', position, play)).toContain('You missed two turns in a row, so a bot has your seat.');
  });
});
