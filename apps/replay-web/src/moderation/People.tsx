import type { Player } from '@ninelives/events';
import { Fragment } from 'react';
import { Link } from 'wouter';
import { useLanguage } from '../i18n/language.ts';
import { listsIn } from '../i18n/names.ts';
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
  const parts = listsIn(useLanguage()).formatToParts(people.map((_, index) => String(index)));
  return [...parts.entries()].map(([place, { type, value }]) => {
    const person = type === 'element' && people[Number(value)];
    return <Fragment key={place}>{person ? <ProfileLink {...person} /> : value}</Fragment>;
  });
}
