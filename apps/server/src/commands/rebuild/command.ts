import { Command } from 'commander';

export const rebuild = new Command('rebuild');
