export * from './password.ts';
export * from './tasks.ts';
export * from './bytes.ts';
export {
  SHELL_HOME,
  type ShellEntry,
  type ShellEvent,
  type ShellFileGoal,
  type ShellGoal,
  type ShellView,
} from './shell/shell-scenario.ts';
export * from './shell/shell-session.ts';
export { HASH_NAMES, MAX_RECIPE_BYTES } from './workbench/operation.ts';
export type { HashName, RecipeFault, RecipeLibrary, StepArguments } from './workbench/operation.ts';
export * from './workbench/recipe.ts';
