export * from './evidence/evidence.ts';
export { type Fault, type FaultCode, fault, firstDifference } from './faults.ts';
export * from './read-log.ts';
export { isGenuineReceipt, receiptFault } from './receipts.ts';
export * from './verify-log.ts';
