import { Command } from 'commander';

const EXAMPLE = `
Example file:
  [{"edition": "original",
    "position": {"hands": [["attack"], ["nope"]], "drawPile": ["skip", "exploding-kitten"]},
    "moves": [{"seat": 0, "type": "play", "cards": ["attack"]}, {"type": "pass-all"}]}]`;

export const referee = new Command('referee')
  .summary('settle what would have happened in a position')
  .description(
    'Play the moves of each case from its position, and print as JSON the position after each move, or its refusal.',
  )
  .argument('<file>', 'a JSON array of {edition, packs?, houseRules?, position, moves, seed?}; - reads standard input')
  .addHelpText('after', EXAMPLE)
  .action(async (file: string) => (await import('./referee-file.ts')).refereeFile(file));
