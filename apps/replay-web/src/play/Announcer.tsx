import type { Game, Viewer } from '@ninelives/engine';
import { isAsked } from '../table/asked.ts';
import { useHeadline } from '../table/useHeadline.ts';
import type { News } from './news.ts';

/** Reads each event to a screen reader, and then what the player is asked. */
export function Announcer({ game, seat, lines }: { game: Game; seat: Viewer; lines: News['lines'] }) {
  const headline = useHeadline(game, seat);
  return (
    <div className="visually-hidden" role="log">
      {lines.map(({ seq, text }) => (
        <p key={seq}>{text}</p>
      ))}
      {isAsked(game, seat) && <p key={`prompt-${game.prompt?.id}`}>{headline}</p>}
    </div>
  );
}
