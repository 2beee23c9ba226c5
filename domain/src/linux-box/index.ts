export * from './box-run.ts';
export * from './chunked-disk.ts';
export { ControlLine, type ScriptResult } from './control-line.ts';
export * from './machine.ts';
export { viewOfScenario, type BoxFile, type BoxScenario, type BoxUser, type BoxView } from './scenario.ts';
export * from './pacing.ts';
