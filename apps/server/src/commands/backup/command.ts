import { Command } from 'commander';

export const backup = new Command('backup');
