import { canonicalJson, decodeText, type HouseRules, JsonReader, UnreadableFile } from '@ninelives/events';
import { UserError } from '../../platform/errors.ts';
import { writtenHouseRules } from '../house-rules.ts';
import { inputName, loadInput } from '../log-input.ts';
import { firstFault } from '../spelling.ts';

const MAX_BYTES = 1024 * 1024;

function parseObject(bytes: Uint8Array): unknown {
  const reader = new JsonReader(decodeText(bytes, MAX_BYTES));
  if (reader.peek() === '') throw new UnreadableFile('empty', 'the file is empty');
  if (reader.peek() !== '{') throw reader.notJson('an object of house rules');
  const value = reader.value();
  if (reader.forbiddenField !== null) throw new UnreadableFile('not-json', `"${reader.forbiddenField}" is given twice`);
  if (reader.peek() !== '') throw reader.notJson('the end of the file');
  return value;
}

/** Reads a file such as `{"handSize": 5}`. */
export async function loadHouseRules(file: string): Promise<HouseRules> {
  const { data, error } = writtenHouseRules.safeParse(await loadInput(file, parseObject, MAX_BYTES));
  // In one order of keys, so that the same rules give the same report and the same names of logs.
  if (data) return JSON.parse(canonicalJson(data));
  const { field, problem } = firstFault(error);
  throw new UserError([inputName(file), field, problem].filter(Boolean).join(': '));
}
