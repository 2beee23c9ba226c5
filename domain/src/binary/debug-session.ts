import { BinaryProcess } from './binary-process.ts';
import type { Instruction } from './instruction.ts';
import type { BinaryProgram, ProgramSection } from './program.ts';

/** What the flag and the other files hold anywhere but on the server. */
const PRACTICE_FILE = 'flag{practice_copy_only}\n';

/** An input, and how much had been printed when it was sent. */
export interface SentInput {
  readonly input: string;
  readonly at: number;
}

/** The learner's own copy of a program, with breakpoints and stepping. */
export class DebugSession {
  process: BinaryProcess;
  inputs: SentInput[] = [];
  /** Addresses as in the file, so that a breakpoint survives the program being moved. */
  readonly breakpoints = new Set<number>();
  readonly program: BinaryProgram;
  private readonly files: Record<string, string>;
  private runs = 0;

  constructor(program: BinaryProgram, fileNames: readonly string[]) {
    this.program = program;
    this.files = Object.fromEntries(fileNames.map((name) => [name, PRACTICE_FILE]));
    this.process = this.launch();
    this.enterMain();
  }

  restart(): void {
    this.runs++;
    this.inputs = [];
    this.process = this.launch();
    this.enterMain();
  }

  /** A program that was waiting for it runs until the library has returned, so that its effect can be seen. */
  send(input: string): void {
    const waiting = this.process.status.kind === 'waiting';
    this.inputs = [...this.inputs, { input, at: this.process.kernel.output.length }];
    this.process.send(input);
    if (waiting) this.runUntil(() => this.sectionAt(this.process.cpu.eip)?.unit !== 'libc');
  }

  hasBreakpoint(address: number): boolean {
    return this.breakpoints.size > 0 && this.breakpoints.has(this.inFile(address));
  }

  toggleBreakpoint(address: number): void {
    if (!this.breakpoints.delete(this.inFile(address))) this.breakpoints.add(this.inFile(address));
  }

  resume(): void {
    this.runUntil(() => false);
  }

  step(): void {
    this.runUntil(() => true);
  }

  /** One instruction, and the whole of any function that it calls. */
  stepOver(): void {
    this.runToDepth(0);
  }

  stepOut(): void {
    this.runToDepth(-1);
  }

  /** Runs are repeatable, so going back is running again for one step fewer. A crash counts as the last step. */
  stepBack(): void {
    const { steps, status } = this.process;
    const target = status.kind === 'paused' || status.kind === 'waiting' ? steps - 1 : steps;
    if (target < 1) return;
    const again = this.launch();
    for (const { input } of this.inputs) again.send(input);
    // A crash in fetching belongs to the jump before it, which is the step worth seeing.
    const stop = status.kind === 'crashed' && status.fault === 'execute' ? target - 1 : target;
    again.run(() => again.steps >= stop);
    this.process = again;
  }

  sectionAt(address: number): ProgramSection | undefined {
    return this.program.sections.find(({ unit, address: start, bytes }) => {
      const offset = address - this.process.slides[unit] - start;
      return offset >= 0 && offset < bytes.length;
    });
  }

  inFile(address: number): number {
    const home = this.sectionAt(address);
    return home ? address - this.process.slides[home.unit] : address;
  }

  private launch(): BinaryProcess {
    return new BinaryProcess(this.program, { seed: `debug-${this.runs}`, files: this.files });
  }

  /** The start-up code's only call within the program is to `main`, whose name may have been stripped. */
  private enterMain(): void {
    this.process.run(
      ({ mnemonic }) =>
        mnemonic === 'call' &&
        this.process.cpu.eip > this.program.entry + this.process.slides.program &&
        this.sectionAt(this.process.cpu.eip)?.unit === 'program',
    );
  }

  private runToDepth(wanted: number): void {
    let depth = 0;
    this.runUntil(({ mnemonic }) => (depth += mnemonic === 'call' ? 1 : mnemonic === 'ret' ? -1 : 0) <= wanted);
  }

  private runUntil(stop: (done: Instruction) => boolean): void {
    this.process.run((done) => stop(done) || this.hasBreakpoint(this.process.cpu.eip));
  }
}
