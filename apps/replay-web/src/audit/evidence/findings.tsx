import { type Finding, type FindingOf, KITTEN, type RefusedMove } from '@ninelives/events';
import type { ReactNode } from 'react';
import { CardChip } from '../../cards/CardChip.tsx';
import { listsIn } from '../../i18n/lists.ts';
import shared from '../audit.module.css';
import { Figure, Figures } from '../Figures.tsx';
import styles from './evidence.module.css';
import type { Wording } from './wording.tsx';

export function refusalInWords(refused: RefusedMove, { t, who, step, gap }: Wording): ReactNode {
  const { seat, move, code, cause, receivedAt, deadline, closedBy } = refused;
  return t.rich(`refused.${cause}`, {
    who: who(seat),
    move: t(`move.${move.type}`),
    code: <code dir="ltr">{code}</code>,
    margin: deadline !== null && gap(receivedAt - deadline),
    ...(closedBy && { step: step(closedBy.seq), gap: gap(receivedAt - closedBy.at), rival: who(closedBy.seat) }),
  });
}

function moverInWords(finding: FindingOf<'mover'>, { t, who, step, gap }: Wording): ReactNode {
  const { seq, seat, move, why, at, deadline, awaySince } = finding;
  const since = awaySince !== null && step(awaySince);
  const values = { who: who(seat), move: t(`move.${move.type}`), step: step(seq), margin: gap(at - deadline), since };
  return t.rich(`mover.${why}`, values);
}

function Knowledge({ finding, wording: { t, who, step } }: { finding: FindingOf<'knowledge'>; wording: Wording }) {
  const { seat, known, through } = finding;
  const kittens = known.filter(({ card }) => card === KITTEN).map(({ index }) => t.number(index + 1));
  const unsure = through.length > 0 ? 'knewOnce' : 'knewNothing';
  const key = kittens.length > 0 ? 'knewKitten' : known.length > 0 ? 'knewCards' : unsure;
  const places = listsIn(t.language).format(kittens);
  return (
    <>
      <p>{t.rich(key, { who: who(seat), places, cards: known.length })}</p>
      {through.length > 0 && (
        <p className={shared.line}>
          {t('seenAt')} {through.map((seq) => step(seq, seat))}
        </p>
      )}
    </>
  );
}

function Shuffle({ finding, wording: { t, who, step } }: { finding: FindingOf<'shuffle'>; wording: Wording }) {
  const { seq, agrees, commitment, seed, entropy, recomputed } = finding;
  const added = entropy.flatMap((text, seat) => (text ? { seat, text } : []));
  const pile = recomputed.map((card, place) => ({ card, place }));
  return (
    <>
      <p>
        {t.rich(agrees ? 'shuffleAgrees' : 'shuffleDiffers', { step: step(seq), cards: pile.length })}{' '}
        {added.length === 0 && t('noEntropyAtAll')}
      </p>
      <details className={shared.fold}>
        <summary>{t('figures')}</summary>
        <Figures>
          <Figure label={t('commitment')}>{commitment}</Figure>
          <Figure label={t('seed')}>{seed}</Figure>
          {added.map(({ seat, text }) => (
            <Figure key={seat} label={t.rich('entropyOf', { who: who(seat) })}>
              {text}
            </Figure>
          ))}
          <div>
            <dt>{t('recomputed')}</dt>
            <dd className={styles.pile}>
              {pile.map(({ card, place }) => (
                <CardChip key={place} card={card} />
              ))}
            </dd>
          </div>
        </Figures>
      </details>
    </>
  );
}

/** Words a finding from its figures, since the server's own sentence is English. */
export function FindingInWords({ finding, wording }: { finding: Finding; wording: Wording }) {
  switch (finding.type) {
    case 'refusal':
      return <p>{refusalInWords(finding, wording)}</p>;
    case 'no-refusal':
      return <p>{wording.t.rich('noRefusal', { who: wording.who(finding.seat) })}</p>;
    case 'shuffle':
      return <Shuffle finding={finding} wording={wording} />;
    case 'knowledge':
      return <Knowledge finding={finding} wording={wording} />;
    case 'mover':
      return <p>{moverInWords(finding, wording)}</p>;
  }
}
