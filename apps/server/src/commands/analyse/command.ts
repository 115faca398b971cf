import { Command } from 'commander';

export const analyse = new Command('analyse');
