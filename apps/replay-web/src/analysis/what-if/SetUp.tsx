import { type Game, isAlive, seatsWhere, type WhatIfSettings } from '@ninelives/engine';
import { Play } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { BotLevelPicker, favouriteBotLevel } from '../../lobby/BotLevel.tsx';
import type { Perspective } from '../../replay/slots.ts';
import { useStored } from '../../storage/stored.ts';
import { nameAt } from '../../table/names.ts';
import { Button, Choice, Mascot, Panel, Segmented } from '../../ui/index.ts';
import { useAnalysisText } from '../messages/index.ts';
import { useLikeliestSeat } from '../seats.ts';
import styles from './what-if.module.css';

export type Choices = Omit<WhatIfSettings, 'seq' | 'seed'>;

interface SetUpProps {
  game: Game;
  perspective: Perspective;
  onStart(choices: Choices): void;
  back: ReactNode;
}

const CARDS = ['again', 'true'] as const;

export function SetUp({ game, perspective, onStart, back }: SetUpProps) {
  const t = useAnalysisText();
  const seats = seatsWhere(game, (seat) => isAlive(game, seat) || game.ruleset.revival);
  const likeliest = useLikeliestSeat(game, perspective);
  const [seat, setSeat] = useState(seats.includes(likeliest) ? likeliest : game.turn);
  const [cards, setCards] = useState<(typeof CARDS)[number]>('again');
  const [level, setLevel] = useState(useStored(favouriteBotLevel));

  // The button that led here has gone, and the focus with it.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <Panel className={styles.setUp}>
      <div className={styles.intro}>
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {t('whatIf')}
          </h1>
          <p>{t('whatIf.intro')}</p>
        </div>
        <Mascot mood="puzzled" />
      </div>
      <Choice
        label={t('whatIf.seat')}
        value={seat}
        values={seats}
        nameOf={(one) => t(isAlive(game, one) ? 'whatIf.alive' : 'whatIf.dead', { who: nameAt(game, one) })}
        onChange={setSeat}
      />
      <Segmented
        label={t('whatIf.cards')}
        hint={t(`whatIf.cards.${cards}.hint`)}
        value={cards}
        options={CARDS.map((value) => ({ value, label: t(`whatIf.cards.${value}`) }))}
        onChange={setCards}
      />
      <BotLevelPicker label={t('whatIf.level')} value={level} onChange={setLevel} />
      <div className={styles.actions}>
        <Button variant="primary" icon={Play} onClick={() => onStart({ seat, level, truth: cards === 'true' })}>
          {t('whatIf.start')}
        </Button>
        {back}
      </div>
    </Panel>
  );
}
