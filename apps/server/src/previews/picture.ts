import type { Game } from '@ninelives/engine';
import { titleOf } from '@ninelives/events';
import { asMarkup } from '../platform/http/link-preview.ts';
import type { Moment } from './moment.ts';

export const PICTURE_SIZE = { width: 1200, height: 630 };

const INK = '#2b1836';
const CREAM = '#fff4e0';
const SUN = '#ffc93c';
const COATS = ['#ff8a3d', '#6cc4f5', '#ff9ec0', '#b5e04a', '#bfa0ff', SUN, '#5fd6a8', '#ff6b4a', CREAM, '#c9b8a8'];

/** The picture's fonts have these scripts. Anything else would be drawn as boxes. */
const UNDRAWABLE = /[^\p{sc=Latin}\p{sc=Cyrillic}\p{scx=Arabic}\p{sc=Inherited} -~’…]/gu;

const drawable = (text: string) => text.replace(UNDRAWABLE, '').trim();

/** Roughly, in ems. */
const widthOf = (letters: readonly string[]) =>
  letters.reduce((sum, letter) => sum + (/[WMwmЖШЩЮ@]/.test(letter) ? 1.05 : /\p{Lu}/u.test(letter) ? 0.72 : 0.52), 0);

/** One line, made smaller and at last cut to fit `width`. */
function label(text: string, x: number, y: number, size: number, width: number, fill = CREAM): string {
  const letters = [...drawable(text)];
  const fitted = Math.max(size / 2, Math.min(size, Math.floor(width / widthOf(letters))));
  const most = letters.findIndex((_, index) => widthOf(letters.slice(0, index + 1)) * fitted > width);
  const shown = most === -1 ? letters.join('') : `${letters.slice(0, most - 1).join('')}…`;
  const font = /\p{sc=Arabic}/u.test(shown) && !/\p{sc=Latin}/u.test(shown) ? 'Vazirmatn' : 'Nunito';
  return `<text x="${x}" y="${y}" font-family="${font}" font-size="${fitted}" fill="${fill}">${asMarkup(shown)}</text>`;
}

const HEAD = 'M-44 0 -42-52-16-36Q0-40 16-36L42-52 44 0Q44 40 0 40T-44 0Z';
const OPEN_EYES = 'M-18-8v8M18-8v8M-10 16q5 7 10 0 5 7 10 0';
const CROSSED_EYES = 'M-25-11l14 14m0-14-14 14M11-11l14 14m0-14-14 14M-8 20h16';

const cat = (x: number, coat: string | undefined, eyes: string) => `
    <g transform="translate(${x} 130)" stroke="${INK}" stroke-width="6" stroke-linecap="round" stroke-linejoin="round">
      <path d="${HEAD}" fill="${coat}"/>
      <path d="${eyes}" fill="none"/>
    </g>`;

function seatAt(game: Game, seat: number, x: number, room: number): string {
  const player = game.seats[seat];
  if (!player) return `<path transform="translate(${x} 130)" d="${HEAD}" fill="#0f4d47"/>`;
  const isDead = game.dead.includes(seat);
  const hasTurn = game.status === 'playing' && game.turn === seat;
  const cards = game.hands[seat]?.length ?? 0;
  return `
    ${isDead ? cat(x, '#8d8595', CROSSED_EYES) : cat(x, COATS[seat], OPEN_EYES)}
    ${label(drawable(player.name) || `Seat ${seat + 1}`, x, 215, 34, room - 12, hasTurn ? SUN : CREAM)}
    ${cards > 0 ? label(`${cards} ${cards === 1 ? 'card' : 'cards'}`, x, 248, 24, room - 12, '#a9d8cf') : ''}`;
}

function card(x: number, fill: string, lines: readonly string[], size: number): string {
  const top = 385 + size / 3 - ((lines.length - 1) * size) / 2;
  return `
    <rect x="${x - 75}" y="285" width="150" height="200" rx="16" fill="${fill}" stroke="${INK}" stroke-width="6"/>
    ${lines.map((line, row) => label(line, x, top + row * size, size, 134, INK)).join('')}`;
}

function piles({ drawPile, discard, status }: Game): string {
  if (status === 'lobby' || status === 'cancelled') return '';
  const top = discard.at(-1);
  const drawn = card(top ? 505 : 600, '#ff6b4a', [`${drawPile.length}`], 64);
  return top ? drawn + card(695, CREAM, titleOf(top).split(' '), 30) : drawn;
}

function onFelt(things: string, caption: string): string {
  const { width, height } = PICTURE_SIZE;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" text-anchor="middle" font-weight="800">
    <rect width="${width}" height="${height}" fill="${CREAM}"/>
    <rect x="20" y="20" width="1160" height="500" rx="60" fill="#17695f" stroke="${INK}" stroke-width="8"/>
    ${things}
    ${label(caption, 600, 592, 52, 1140, INK)}
  </svg>`;
}

/** An invitation as SVG: a row of cats, over the room's code with a letter on each card. */
export function drawRoom({ title, code }: { title: string; code: string }): string {
  const cats = COATS.slice(0, 5).map((coat, place) => cat(600 + (place - 2) * 180, coat, OPEN_EYES));
  const letters = [...code].map((letter, place) => card(place * 165 + (place < 3 ? 170 : 205), CREAM, [letter], 120));
  return onFelt([...cats, label('Room code', 600, 250, 40, 400), ...letters].join(''), title);
}

/** A moment as SVG. It draws public facts alone: names, the sizes of hands and pile, and the top discard. */
export function drawMoment({ game, action }: Moment): string {
  const places = game.status === 'lobby' ? game.capacity : game.seats.length;
  const room = Math.min(280, 1120 / Math.max(1, places));
  const seats = Array.from({ length: places }, (_, seat) =>
    seatAt(game, seat, 600 + (seat - (places - 1) / 2) * room, room),
  );
  return onFelt(seats.join('') + piles(game), action ?? 'Nine Lives');
}
