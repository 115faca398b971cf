import { type Judgement, narrate, type Remark, scenesOf } from '@ninelives/engine';
import {
  type Annotation,
  type Case,
  ENGLISH_VERDICTS,
  inEnglish,
  lineInEnglish,
  type MatchEvent,
} from '@ninelives/events';

/** Names need not be unique, so the seat goes with each. */
const nameOf = ({ seat, name }: { seat: number; name: string }) => `${name} (seat ${seat})`;

/** The evidence in English, for programs and case files. The web app words it in the reader's language. */
export function wordEvidence(
  log: readonly MatchEvent[],
  annotations: readonly Annotation[],
  judgements: readonly Judgement[],
) {
  const scenes = scenesOf(log);
  const quoted = (seq: number) => {
    const scene = scenes[seq - 1];
    return scene ? [`“${lineInEnglish(narrate(scene.event, scene.before, annotations))}”`] : [];
  };
  const plain = (said: Remark) => inEnglish(ENGLISH_VERDICTS, said, nameOf);
  const withSources = (said: Remark) =>
    said.see.length === 0 ? plain(said) : `${plain(said)} See ${said.see.flatMap(quoted).join(' ')}`;

  const verdicts: Case['verdicts'] = judgements.map(({ claim, answer, verdict, details }) => ({
    claim,
    answer,
    sentence: withSources(verdict),
    details: details.map(withSources),
  }));
  const evidence: Case['evidence'] = judgements.flatMap(({ findings }) =>
    findings.map(({ figures, remark }) => ({ ...figures, sentence: withSources(remark) })),
  );
  return { verdicts, evidence };
}
