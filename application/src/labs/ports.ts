import type { Language } from '@hisn/domain';
import type { Lab } from './lab.ts';

/** A learner has one run of a lab for each thing that holds it. */
export interface RunKey {
  readonly learnerId: string;
  readonly labId: string;
  readonly holder: string;
}

export interface LabRun {
  readonly seed: string;
  readonly facts: Readonly<Record<string, string>>;
  /** The engine's state as JSON, or null while it is as it began. */
  readonly state: string | null;
  /** Rises whenever `state` changes. */
  readonly version: number;
  readonly done: readonly string[];
}

export interface LabRuns {
  find(key: RunKey): Promise<LabRun | null>;
  hasStartedAny(learnerId: string, labIds: readonly string[]): Promise<boolean>;
  /** Creates the run or returns to it. A new seed clears the state and the saved work, but not the ticks. */
  start(key: RunKey, seed: string, facts: LabRun['facts']): Promise<LabRun & { saved: string | null }>;
  /** False when another request has changed the state since `version`. */
  saveState(key: RunKey, state: string, version: number): Promise<boolean>;
  saveWork(key: RunKey, saved: string): Promise<void>;
  /** Returns every task that is done, or null when these were done already. */
  tick(key: RunKey, taskIds: readonly string[]): Promise<string[] | null>;
  reset(key: RunKey, clearTasks: boolean): Promise<void>;
}

/** One learner's copy of a lab. */
export interface LabInstance {
  readonly lab: Lab;
  readonly learnerId: string;
  readonly language: Language;
  readonly seed: string;
  readonly flag: string;
  readonly state: string | null;
}

export interface OpenedLab {
  readonly view: unknown;
  readonly files: { name: string; size: number }[];
  readonly facts: Record<string, string>;
}

export interface ActionOutcome {
  readonly reply: unknown;
  /** Null when the action changed nothing. */
  readonly state: string | null;
  readonly goals: readonly string[];
}

/** Runs a lab's script and engine in a worker. Never call it inside a transaction. */
export interface LabRunner {
  isInstalled(engine: string): Promise<boolean>;
  open(instance: LabInstance): Promise<OpenedLab>;
  file(instance: LabInstance, name: string): Promise<Uint8Array>;
  act(instance: LabInstance, action: unknown): Promise<ActionOutcome>;
  accepts(instance: LabInstance, taskId: string, answer: string): Promise<boolean>;
}

export interface LabPorts {
  readonly labRuns: LabRuns;
  readonly labRunner: LabRunner;
}
