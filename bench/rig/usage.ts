// What processes use, as Linux counts it. The same counters serve every system, whatever it is written with.
import { readdirSync, readFileSync } from 'node:fs';

const MICROSECONDS_PER_TICK = 10_000;

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return ''; // The process has ended, and its parent now counts its time.
  }
}

/** The fields of /proc/<pid>/stat that follow the name: 1 is the parent; 11 to 14 are user and system times. */
const statOf = (pid: number | string) =>
  readProc(`${pid}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ')
    .map(Number);

/** CPU microseconds used so far by a process and its children. */
export function cpuOf(pid: number): number {
  const children = readdirSync('/proc').filter((name) => /^\d+$/.test(name) && statOf(name)[1] === pid);
  const ticks = [pid, ...children].flatMap((member) => statOf(member).slice(11, 15));
  return ticks.reduce((sum, count) => sum + count, 0) * MICROSECONDS_PER_TICK;
}

const counter = (text: string, name: string) => Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(text)?.[1]);

export const residentMegabytes = (pid: number): number => (counter(readProc(`${pid}/status`), 'VmRSS') * 1024) / 1e6;

/** Bytes that this process has read and written so far. In a load process, that is its sockets. */
export function bytesMoved(): number {
  const io = readProc('self/io');
  return counter(io, 'rchar') + counter(io, 'wchar');
}
