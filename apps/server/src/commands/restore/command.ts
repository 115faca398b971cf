import { Command } from 'commander';

export const restore = new Command('restore');
