export * from './day.ts';
export { PERIODS, periodStart, type Period } from './periods.ts';
export * from './zones.ts';
