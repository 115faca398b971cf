import { Command } from 'commander';

export const audit = new Command('audit');
