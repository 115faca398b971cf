/** A threshold for a bot that holds a saver, and one for a bot that holds none. */
export interface Caution {
  saved: number;
  unsaved: number;
}

/** What sets the medium and the hard bot apart. Stakes and gains are in the units of `worth.ts`. */
export interface Style {
  /** Follows the odds through secret moves, works out what others hold, and picks its targets by that. */
  countsCards: boolean;
  /** Hides a kitten where a rival will draw it, rather than anywhere. */
  aimsKittens: boolean;
  /** How likely it takes a kitten on top to be, just after one was hidden out of its sight. */
  fearOfPlant: number;
  /** The same, when a rival dodges a draw. */
  fearOfDodge: number;
  /** The risks from which it looks at the pile, and from which it spends a card not to draw. */
  peekAt: Caution;
  dodgeAt: Caution;
  /** The stake that is worth a Nope. */
  nopeAt: number;
  /** The chance of a peek or a Nope just for the fun of it. */
  whim: number;
}

export const STYLES: Readonly<Record<'medium' | 'hard', Style>> = {
  medium: {
    countsCards: false,
    aimsKittens: false,
    fearOfPlant: 0.25,
    fearOfDodge: 0,
    peekAt: { saved: 0.15, unsaved: 0.08 },
    dodgeAt: { saved: 0.25, unsaved: 0.2 },
    nopeAt: 3,
    whim: 0.1,
  },
  hard: {
    countsCards: true,
    aimsKittens: true,
    fearOfPlant: 0.15,
    fearOfDodge: 0.35,
    peekAt: { saved: 0.4, unsaved: 0.14 },
    dodgeAt: { saved: 0.75, unsaved: 0.36 },
    nopeAt: 3.3,
    whim: 0,
  },
};
