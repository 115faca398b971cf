import type { Fault } from '@ninelives/engine';
import { printable } from '@ninelives/events';
import { inputName } from '../log-input.ts';
import { faultInWords } from '../soundness.ts';

interface Sound {
  sound: true;
  match?: string;
  events: number;
  key: string;
  signerChecked: boolean;
  receipts: number;
  fromCase?: boolean;
}

export type Report = { file: string } & (
  | Sound
  | ({ sound: false; line?: number } & Fault)
  | { sound: false; code: 'unreadable'; reason: string }
);

const SIGNER_UNCHECKED = "The signer is unchecked: pass --key with the server's key.";

function soundInWords({ match, events, key, signerChecked, receipts, fromCase }: Sound): string {
  return [
    `sound. Match ${match}, ${events} events, sealed by ${signerChecked ? 'the given key' : key}.`,
    receipts > 0 && `It still holds what ${receipts === 1 ? 'the receipt signs' : `the ${receipts} receipts sign`}.`,
    fromCase && "The case's evidence and rulings are outside the seal, and unchecked.",
    !signerChecked && SIGNER_UNCHECKED,
  ]
    .filter(Boolean)
    .join(' ');
}

export function printReport(report: Report, json: boolean): void {
  // JSON escapes only the first 32 control codes, and `printable` writes the others in JSON's own form.
  if (json) console.log(printable(JSON.stringify(report)));
  if (!report.sound && report.code === 'unreadable') console.error(`ninelives: ${printable(report.reason)}`);
  else if (!json) {
    console.log(printable(`${inputName(report.file)}: ${report.sound ? soundInWords(report) : faultInWords(report)}`));
  }
}
