import type { Decision, Game, Phrase } from '@ninelives/engine';
import { Fragment } from 'react';
import { CardChip } from '../../cards/CardChip.tsx';
import { bareNameAt } from '../../table/names.ts';
import { Name } from '../../ui/index.ts';
import { useFigures } from '../figures.ts';
import { useAdviceText } from '../messages/advice/index.ts';
import styles from './grades.module.css';

function Told({ game, phrase: { key, whom, cards = [], name, risk = 0, place } }: { game: Game; phrase: Phrase }) {
  const t = useAdviceText();
  const figures = useFigures();
  return t.rich(key, {
    whom: whom !== undefined && <Name className={styles.name}>{bareNameAt(game, whom)}</Name>,
    name: name && <CardChip card={name} />,
    risk: <b>{figures.percent(risk)}</b>,
    place,
    cards: [...cards.entries()].map(([index, card]) => (
      <Fragment key={index}>
        {index > 0 && (key === 'advice.alter' ? t('beforeNext') : ' + ')}
        <CardChip card={card} />
      </Fragment>
    )),
  });
}

/** The better move, and why. */
export function Advice({ game, advice, reason }: { game: Game } & Pick<Decision, 'advice' | 'reason'>) {
  return (
    <>
      <b>{advice && <Told game={game} phrase={advice} />}</b> {reason && <Told game={game} phrase={reason} />}
    </>
  );
}
