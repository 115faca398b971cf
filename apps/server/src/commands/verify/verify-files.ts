import { isGenuineReceipt } from '@ninelives/engine';
import { type Receipt, readReceipts } from '@ninelives/events';
import { UserError } from '../../platform/errors.ts';
import { nativeSignatureCheck, verifyNatively } from '../../platform/signing/native.ts';
import { inputName, loadInput, loadLog, requireOneStandardInput } from '../log-input.ts';
import { clashesAmong, type Outline, outlineOf } from './clashes.ts';
import { printReport, type Report } from './report.ts';

interface Options {
  key?: string;
  receipt?: string[];
  json?: boolean;
}

interface Checked {
  report: Report;
  /** Of a log that is sound in itself. */
  outline?: Outline;
}

/** A false receipt is bad input and no fault of the log, or anyone could make an honest log look forged. */
async function loadReceipts(file: string, key: string | undefined): Promise<Receipt[]> {
  const receipts = await loadInput(file, readReceipts);
  if (!receipts.every((receipt) => isGenuineReceipt(receipt, nativeSignatureCheck))) {
    throw new UserError(`${inputName(file)}: the receipt's signature is false, so it proves nothing`);
  }
  if (key !== undefined && receipts.some((receipt) => receipt.key !== key)) {
    throw new UserError(`${inputName(file)}: the receipt is signed with another key than --key`);
  }
  return receipts;
}

/** Takes the receipts for this log's match out of `unused`. */
async function verifyFile(
  file: string,
  key: string | undefined,
  all: Receipt[],
  unused: Set<Receipt>,
): Promise<Checked> {
  const log = await loadLog(file);
  const match = log.events[0]?.type === 'created' ? log.events[0].match : undefined;
  const receipts = all.filter((receipt) => receipt.match === match);
  for (const receipt of receipts) unused.delete(receipt);
  const verification = verifyNatively(log, { key, receipts });
  if (!verification.sound) return { report: { file, ...verification, line: log.lines[verification.seq - 1] } };
  const held = receipts.length + log.receipts.length;
  const checked = { events: log.events.length, signerChecked: key !== undefined, receipts: held };
  const report = { file, ...verification, match, ...checked, fromCase: log.fromCase };
  return { report, outline: outlineOf(log.events, verification.key) };
}

function unreadable(file: string, error: unknown): Checked {
  if (!(error instanceof UserError)) throw error;
  return { report: { file, sound: false, code: 'unreadable', reason: error.message } };
}

/** Both logs of a clash are unsound, since nothing tells which is the true one. */
function reportsOf(checked: readonly Checked[]): Report[] {
  const sound = checked.flatMap(({ report, outline }) =>
    outline ? { report, outline, name: inputName(report.file) } : [],
  );
  const clashes = new Map([...clashesAmong(sound)].map(([{ report }, fault]) => [report, fault]));
  return checked.map(({ report }) => {
    const fault = clashes.get(report);
    return fault ? { file: report.file, sound: false, ...fault } : report;
  });
}

export async function verifyFiles(files: string[], { key, receipt = [], json = false }: Options): Promise<void> {
  requireOneStandardInput([...files, ...receipt]);
  const receipts = (await Promise.all(receipt.map((file) => loadReceipts(file, key)))).flat();
  const unused = new Set(receipts);
  const checked: Checked[] = [];
  for (const file of files) {
    checked.push(await verifyFile(file, key, receipts, unused).catch((error) => unreadable(file, error)));
  }
  let [unsound, unread] = [false, false];
  for (const report of reportsOf(checked)) {
    printReport(report, json);
    if (!report.sound && report.code === 'unreadable') unread = true;
    else unsound ||= !report.sound;
  }
  const [stray] = unused;
  if (unsound || unread) process.exitCode = unsound ? 1 : 2;
  else if (stray) throw new UserError(`the receipt is for match ${stray.match}, and no log of that match was given`);
}
