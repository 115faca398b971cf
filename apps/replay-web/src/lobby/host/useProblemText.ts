import type { RulesetProblem } from '@ninelives/engine';
import { useCardWords } from '../../cards/words.ts';
import { useHouseText } from '../../editions/house-messages.ts';

/** Why a table of this size cannot be played and what to change, in the user's language. */
export function useProblemText(problem: RulesetProblem | null, seats: number): string | null {
  const t = useHouseText();
  const words = useCardWords();
  switch (problem?.code) {
    case undefined:
      return null;
    case 'pack-needs-edition':
      return t('problem.pack-needs-edition');
    case 'fixed-card':
      return t('problem.fixed-card', { card: words.name(problem.card) });
    case 'too-many-cards':
      return t('problem.too-many-cards', {
        cards: problem.count,
        most: problem.most,
        over: problem.count - problem.most,
      });
    case 'too-many-seats':
      return t('problem.too-many-seats', { most: problem.most });
    case 'too-few-cards': {
      const { needed, available } = problem;
      return t('problem.too-few-cards', { needed, available, seats, short: needed - available });
    }
  }
}
