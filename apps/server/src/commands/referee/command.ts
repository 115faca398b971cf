import { Command } from 'commander';

export const referee = new Command('referee');
