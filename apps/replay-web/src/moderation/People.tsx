import type { Player } from '@ninelives/events';
import { Link } from 'wouter';
import { useLanguage } from '../i18n/language.ts';
import { listed } from '../i18n/names.ts';
import { Name } from '../ui/index.ts';

/** A bot has no `id`. */
type Somebody = Omit<Player, 'id'> & { id: string | null };

export const peopleAt = (seats: readonly { player: string | null; name: string }[]): Somebody[] =>
  seats.map(({ player, name }) => ({ id: player, name }));

export function ProfileLink({ id, name }: Somebody) {
  const shown = <Name>{name}</Name>;
  return id === null ? shown : <Link href={`/players/${id}`}>{shown}</Link>;
}

/** Names as one list in the reader's language, each a link to its profile. */
export function People({ people }: { people: readonly Somebody[] }) {
  return [...listed(useLanguage(), people).entries()].map(([place, part]) =>
    typeof part === 'string' ? part : <ProfileLink key={place} {...part} />,
  );
}
