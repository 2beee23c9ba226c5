import type { Random } from '../random/index.ts';
import { toByteText } from './byte-text.ts';
import type { Cpu } from './cpu.ts';
import { EAX, EBX, ECX, EDX } from './instruction.ts';
import type { FaultKind, MemoryRegion } from './memory.ts';
import { SYSTEM_CALLS } from './system-calls.ts';

export type ProcessStatus =
  | { readonly kind: 'paused' | 'waiting' | 'shell' | 'step-limit' | 'output-limit' }
  | { readonly kind: 'exited'; readonly code: number }
  | { readonly kind: 'crashed'; readonly fault: FaultKind; readonly address: number };

const MAX_PROGRAM_OUTPUT = 200_000;

const [ENOENT, EBADF, ENOMEM, EFAULT, EMFILE, ENOSYS] = [-2, -9, -12, -14, -24, -38];
const MAX_OPEN_FILES = 32;
const SHELL = /^(\/+bin\/+)?sh$/;

/** The system calls of one process, over text held in memory. */
export class Kernel {
  output = '';
  /** One read never takes from two of these, as with input that arrives at different moments. */
  readonly input: string[] = [];
  private readonly unread = new Map<number, string>();
  private readonly cpu: Cpu;
  private readonly heap: MemoryRegion;
  private readonly files: ReadonlyMap<string, string>;
  private readonly random: Random;
  heapEnd: number;

  constructor(cpu: Cpu, heap: MemoryRegion, files: ReadonlyMap<string, string>, random: Random) {
    [this.cpu, this.heap, this.files, this.random, this.heapEnd] = [cpu, heap, files, random, heap.start];
  }

  /** The call's result, or the status that stops the process. */
  call(): number | ProcessStatus {
    const { cpu } = this;
    const [a, b, c] = [cpu.register(EBX), cpu.register(ECX), cpu.register(EDX)];
    switch (cpu.register(EAX)) {
      case SYSTEM_CALLS.exit:
        return { kind: 'exited', code: a & 0xff };
      case SYSTEM_CALLS.read:
        return this.read(a, b, c);
      case SYSTEM_CALLS.write:
        return a === 1 || a === 2 ? this.print(cpu.memory.slice(b, c)) : EBADF;
      case SYSTEM_CALLS.open:
        return this.open(cpu.memory.cString(a));
      case SYSTEM_CALLS.close:
        return this.unread.delete(a) ? 0 : EBADF;
      case SYSTEM_CALLS.execve:
        return SHELL.test(cpu.memory.cString(a)) ? this.shell(b) : ENOENT;
      case SYSTEM_CALLS.brk:
        if (a >= this.heap.start && a <= this.heap.start + this.heap.bytes.length) this.heapEnd = a;
        return this.heapEnd;
      case SYSTEM_CALLS.mprotect: {
        const region = cpu.memory.regionAt(a);
        if (region) Object.assign(region, { writable: (c & 2) !== 0, executable: (c & 4) !== 0 });
        return region ? 0 : ENOMEM;
      }
      case SYSTEM_CALLS.getrandom:
        return this.store(a, toByteText(this.random.bytes(Math.min(b, 256))));
      default:
        return ENOSYS;
    }
  }

  private store(address: number, text: string): number {
    const { memory } = this.cpu;
    let count = 0;
    for (; count < text.length && memory.regionAt(address + count)?.writable; count++) {
      memory.write(address + count, 1, text.charCodeAt(count));
    }
    return count === 0 && text !== '' ? EFAULT : count;
  }

  private read(descriptor: number, address: number, length: number): number | ProcessStatus {
    const text = descriptor === 0 ? this.input[0] : this.unread.get(descriptor);
    if (text === undefined) return descriptor === 0 ? { kind: 'waiting' } : EBADF;
    const count = this.store(address, text.slice(0, length));
    const rest = text.slice(Math.max(count, 0));
    if (descriptor !== 0) this.unread.set(descriptor, rest);
    else this.input.splice(0, 1, ...(rest === '' ? [] : [rest]));
    return count;
  }

  private print(text: string): number | ProcessStatus {
    const room = MAX_PROGRAM_OUTPUT - this.output.length;
    this.output += text.slice(0, room);
    return text.length > room ? { kind: 'output-limit' } : text.length;
  }

  private open(path: string): number {
    const text = this.files.get(path.replace(/^\.\//, ''));
    if (text === undefined) return ENOENT;
    if (this.unread.size >= MAX_OPEN_FILES) return EMFILE;
    let descriptor = 3;
    while (this.unread.has(descriptor)) descriptor++;
    this.unread.set(descriptor, text);
    return descriptor;
  }

  /** There is no shell to run. Starting one ends the run, and shows what a shell could have read. */
  private shell(argv: number): ProcessStatus {
    const { memory } = this.cpu;
    const argument = (n: number): string =>
      memory.peek(argv + 4 * n + 3) === undefined ? '' : memory.cString(memory.read(argv + 4 * n, 4));
    const command = argument(1) === '-c' ? argument(2).trim() : 'sh';
    if (SHELL.test(command)) {
      for (const [name, text] of this.files) this.print(`\n==> ${name} <==\n${text}`);
      return { kind: 'shell' };
    }
    const text = command.startsWith('cat ') ? this.files.get(command.slice(4).trim()) : undefined;
    this.print(text ?? `sh: ${command}: not found\n`);
    return { kind: 'exited', code: text === undefined ? 127 : 0 };
  }
}
