import { type Random, seededRandom } from '../random/index.ts';
import { BACKGROUND, backgroundSecond } from './background.ts';
import { completeEvent } from './complete-event.ts';
import {
  LOG_DEFAULTS,
  LOG_SOURCES,
  type LogEvent,
  type LogSource,
  type LogTable,
  type LogValue,
  logTime,
  readLogTime,
} from './log-tables.ts';
import { createOrganisation, type Organisation, type StaffMember } from './organisation.ts';

export interface LogOptions {
  /** How many ordinary events each source has. */
  readonly background: Partial<Record<LogSource, number>>;
  /** The first day, as `YYYY-MM-DD`. */
  readonly start?: string;
  readonly days?: number;
  readonly staff?: number;
}

interface Entry {
  readonly second: number;
  readonly event: Readonly<Record<string, LogValue>>;
}

const MAX_BACKGROUND_EVENTS = 100_000;
const DAY = 86_400;

/** An organisation's ordinary logs, into which an author weaves an incident. */
export class LogBuilder {
  readonly staff: readonly StaffMember[];
  readonly admins: readonly StaffMember[];
  private readonly organisation: Organisation;
  private readonly woven = new Map<LogSource, Entry[]>();
  private readonly random: Random;
  private readonly options: LogOptions;
  private readonly backgroundSeed: string;
  private readonly start: number;
  private clock: number;

  constructor(random: Random, options: LogOptions) {
    const start = readLogTime(`${options.start ?? '2026-03-02'} 00:00`);
    if (start === null) throw new RangeError(`"${options.start}" is not a day such as 2026-03-02.`);
    if (Object.values(options.background).reduce((sum, count) => sum + count, 0) > MAX_BACKGROUND_EVENTS) {
      throw new RangeError(`The background has at most ${MAX_BACKGROUND_EVENTS} events.`);
    }
    this.random = random;
    this.options = options;
    this.clock = this.start = start;
    this.backgroundSeed = random.text(24, '0123456789abcdef');
    this.organisation = createOrganisation(random, options.staff ?? 40);
    this.staff = this.organisation.staff;
    this.admins = this.organisation.admins;
  }

  /** The clock, as the logs write it. */
  get now(): string {
    return logTime(Math.floor(this.clock));
  }

  /** An outside address that nothing else has used. */
  outsider(): string {
    const address = this.organisation.spare.pop();
    if (!address) throw new RangeError('All 250 spare addresses have been used.');
    return address;
  }

  /** Sets the clock to `HH:MM` or `HH:MM:SS`. The first day is 1. */
  at(time: string, day = 1): this {
    const second = readLogTime(`1970-01-01 ${time}`);
    if (second === null) throw new RangeError(`"${time}" is not a time such as 09:30.`);
    this.clock = this.start + (day - 1) * DAY + second;
    return this;
  }

  /** Moves the clock on by `seconds`, or by a random time up to `atMost`. */
  wait(seconds: number, atMost = seconds): this {
    this.clock += seconds + this.random.fraction() * (atMost - seconds);
    return this;
  }

  /** Adds an event at the clock's time. */
  add<Source extends LogSource>(source: Source, event: Partial<LogEvent<Source> & StaffMember>): this {
    if (!LOG_SOURCES.includes(source)) throw new RangeError(`"${source}" is not one of ${LOG_SOURCES.join(', ')}.`);
    const columns = Object.keys(LOG_DEFAULTS[source]);
    const unknown = Object.keys(event).find((key) => ![...columns, 'user', 'host', 'src_ip'].includes(key));
    if (unknown) throw new RangeError(`${source} has no column "${unknown}". It has ${columns.join(', ')}.`);
    const entries = this.woven.get(source) ?? [];
    entries.push({ second: Math.floor(this.clock), event: completeEvent(source, event, this.random) });
    this.woven.set(source, entries);
    return this;
  }

  /** The background is made only here, so checking an answer does not pay for it. */
  tables(): LogTable[] {
    return LOG_SOURCES.flatMap((name) => {
      const entries = [...this.backgroundOf(name), ...(this.woven.get(name) ?? [])].sort((a, b) => a.second - b.second);
      const columns = Object.keys(LOG_DEFAULTS[name]);
      const rows = entries.map(({ second, event }) => [
        logTime(second),
        ...columns.map((column) => (event[column] === '' ? null : (event[column] ?? null))),
      ]);
      return rows.length > 0 ? [{ name, columns: ['time', ...columns], rows }] : [];
    });
  }

  private backgroundOf<Source extends LogSource>(source: Source): Entry[] {
    const random = seededRandom(this.backgroundSeed + source);
    const { background, days = 1 } = this.options;
    return Array.from({ length: background[source] ?? 0 }, () => ({
      second: this.start + random.between(0, days - 1) * DAY + backgroundSecond(random),
      event: completeEvent(source, BACKGROUND[source](random, this.organisation), random),
    }));
  }
}
