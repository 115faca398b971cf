import type { Game, Phrase } from '@ninelives/engine';
import { Fragment } from 'react';
import { CardChip } from '../../cards/CardChip.tsx';
import { Name } from '../../ui/index.ts';
import { useFigures } from '../figures.ts';
import { useAnalysisText } from '../messages/index.ts';
import { nameAt } from '../seats.ts';
import styles from './points.module.css';

/** A list that never changes, each item with its place to key it by. */
const numbered = <Item,>(items: readonly Item[]) => items.map((item, place) => ({ item, place }));

export function Told({ game, phrases }: { game: Game; phrases: readonly Phrase[] }) {
  const t = useAnalysisText();
  const figures = useFigures();
  const name = (seat?: number) => seat !== undefined && <Name className={styles.name}>{nameAt(game, seat)}</Name>;

  const sentence = ({ key, whom, cards = [], risk = 0, place }: Phrase) =>
    t.rich(key.replace(/For$/, '') as 'advice.play', {
      whom: name(whom),
      risk: <b>{figures.percent(risk)}</b>,
      place,
      cards: numbered(cards).map(({ item, place: index }) => (
        <Fragment key={index}>
          {index > 0 && ' + '}
          <CardChip card={item} />
        </Fragment>
      )),
    });

  return numbered(phrases).map(({ item, place }) => <Fragment key={place}>{sentence(item)} </Fragment>);
}
