import type { Remark, Scene } from '@ninelives/engine';
import { CirclePlay } from 'lucide-react';
import { createContext, type ReactNode, use } from 'react';
import { type Perspective, useSeek } from '../../replay/slots.ts';
import { fillBlanks } from '../../story/blanks.ts';
import { pagePen } from '../../story/Sentence.tsx';
import { useStoryText } from '../../story/useStoryText.ts';
import styles from './evidence.module.css';
import { useVerdictText } from './messages/index.ts';

/** The scenes of the disputed match, from which a link takes its words. */
export const CaseScenes = createContext<readonly Scene[]>([]);

/** Leads to an event, and is named by what happened there. */
export function MomentLink({ seq, eyes = 'all' }: { seq: number; eyes?: Perspective }) {
  const scene = use(CaseScenes)[seq - 1];
  const tell = useStoryText();
  const seek = useSeek();
  if (!scene) return null;
  return (
    <button type="button" className={styles.moment} onClick={() => seek(seq, eyes)}>
      <CirclePlay />
      <span>{tell(scene.event, scene.before)}</span>
    </button>
  );
}

export function Said({ see, eyes, children }: Pick<Remark, 'see' | 'eyes'> & { children: ReactNode }) {
  return (
    <div className={styles.said}>
      <p>{children}</p>
      {see.map((seq) => (
        <MomentLink key={seq} seq={seq} eyes={eyes} />
      ))}
    </div>
  );
}

export function RemarkText({ remark }: { remark: Remark }) {
  const t = useVerdictText();
  return (
    <Said see={remark.see} eyes={remark.eyes}>
      {t.rich(remark.key, fillBlanks(remark, t.language, pagePen))}
    </Said>
  );
}
