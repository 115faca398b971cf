import { Command } from 'commander';

export const verify = new Command('verify');
