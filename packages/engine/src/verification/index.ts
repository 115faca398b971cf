export type { Fault, FaultCode } from './faults.ts';
export * from './read-log.ts';
export * from './receipts.ts';
export * from './verify-log.ts';
