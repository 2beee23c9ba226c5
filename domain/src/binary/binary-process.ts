import { seededRandom } from '../random/index.ts';
import { utf8ByteText } from './byte-text.ts';
import { Cpu } from './cpu.ts';
import { decodeInstruction } from './decode.ts';
import { execute } from './execute.ts';
import { EAX, ESP, type Instruction } from './instruction.ts';
import { Kernel, type ProcessStatus } from './kernel.ts';
import { type Loaded, loadProgram } from './load-program.ts';
import { Fault } from './memory.ts';
import type { BinaryProgram, ProgramSymbol } from './program.ts';
import { SYSTEM_CALLS } from './system-calls.ts';

const MAX_PROGRAM_STEPS = 1_000_000;

export interface ProcessOptions {
  /** Decides the addresses and the canary. The same seed and input always give the same run. */
  readonly seed: string;
  readonly files: Readonly<Record<string, string>>;
}

/** One run of a program, on the server or under the browser's debugger. */
export class BinaryProcess {
  readonly cpu: Cpu;
  readonly kernel: Kernel;
  readonly slides: Loaded['slides'];
  /** With the addresses that they have in this run. */
  readonly symbols: readonly ProgramSymbol[];
  status: ProcessStatus = { kind: 'paused' };
  steps = 0;
  private readonly decoded = new Map<number, Instruction>();

  constructor(program: BinaryProgram, { seed, files }: ProcessOptions) {
    const random = seededRandom(seed);
    const { memory, heap, stackPointer, slides } = loadProgram(program, random);
    const contents = new Map(Object.entries(files).map(([name, text]) => [name, utf8ByteText(text)]));
    this.cpu = new Cpu(memory);
    this.kernel = new Kernel(this.cpu, heap, contents, random);
    this.slides = slides;
    this.symbols = program.symbols.map((symbol) => ({ ...symbol, address: symbol.address + slides[symbol.unit] }));
    this.cpu.eip = program.entry + slides.program;
    this.cpu.setRegister(ESP, stackPointer);
  }

  /** Queues byte text for the program to read. */
  send(input: string): void {
    if (input === '') return;
    this.kernel.input.push(input);
    if (this.status.kind === 'waiting') this.status = { kind: 'paused' };
  }

  /** Runs until the program stops or needs input, or `until` holds after an instruction. */
  run(until?: (done: Instruction) => boolean): void {
    try {
      while (this.status.kind === 'paused') {
        const instruction = this.fetch();
        if (this.steps >= MAX_PROGRAM_STEPS) this.status = { kind: 'step-limit' };
        else if (this.perform(instruction) && until?.(instruction)) return;
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.status = { kind: 'crashed', fault: error.kind, address: error.address };
    }
  }

  private fetch(): Instruction {
    const { eip, memory } = this.cpu;
    const region = memory.regionAt(eip);
    if (!region?.executable) throw new Fault('execute', eip);
    // Code that can be written may have changed since it was last decoded.
    const instruction =
      (!region.writable && this.decoded.get(eip)) || decodeInstruction((at) => memory.read(at, 1), eip);
    if (!instruction) throw new Fault('illegal', eip);
    if (!region.writable) this.decoded.set(eip, instruction);
    return instruction;
  }

  /** False when the instruction stopped the process instead of completing. */
  private perform(instruction: Instruction): boolean {
    const { cpu } = this;
    const vector = instruction.operands[0];
    if (instruction.mnemonic === 'int' && vector && cpu.get(vector) === 0x80) {
      if (cpu.register(EAX) === SYSTEM_CALLS.mprotect) this.decoded.clear();
      const result = this.kernel.call();
      if (typeof result !== 'number') {
        this.status = result;
        return false;
      }
      cpu.setRegister(EAX, result);
      cpu.eip += instruction.length;
    } else execute(cpu, instruction);
    this.steps++;
    return true;
  }
}
