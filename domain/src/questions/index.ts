export { askQuestion, optionsOf } from './ask-question.ts';
export * from './grade-question.ts';
export * from './question.ts';
