import { serveManyTables } from './many-tables.ts';
import { Match, signUpTable } from './match.ts';

serveManyTables(async (url, report) => {
  const tokens = await signUpTable(url);
  return () => new Match({ url, report }).seat(tokens);
});
