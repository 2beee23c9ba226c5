import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isNode, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import type { ContentKind, ContentReading, FileProblem } from '@hisn/application/catalog/content.ts';
import { slug } from '@hisn/application/contract/fields.ts';
import { causeOf } from '@hisn/application/contract/validate.ts';
import { isRefusalCode, problemOf, type Localized } from '@hisn/domain';
import { decodeText, NotText } from '../text/decode-text.ts';

const MAX_CONTENT_FILE_BYTES = 1024 * 1024;

export interface Place {
  readonly file: string;
  readonly line?: number;
}

/** A stretch of a file, which starts at `line`. */
export interface Passage extends Place {
  readonly line: number;
  readonly text: string;
}

export interface YamlFile<Value> {
  readonly value: Value;
  /** Where a field is, as in `at('hints', 0)`. For an absent field, the nearest that holds it. */
  at(...path: PropertyKey[]): Place;
}

/** Reads the files of one item's folder. Whatever is wrong is noted in `problems`, and the read gives null. */
export class ContentFiles {
  readonly problems: FileProblem[] = [];

  constructor(readonly folder: string) {}

  get failed(): boolean {
    return this.problems.some(({ severity }) => severity === 'error');
  }

  error({ file, line }: Place, message: string): null {
    this.problems.push({ severity: 'error', file, line, message });
    return null;
  }

  warn({ file, line }: Place, message: string): void {
    this.problems.push({ severity: 'warning', file, line, message });
  }

  /** Null when there is no such file. */
  sizeOf(name: string): number | null {
    const stats = statSync(join(this.folder, name), { throwIfNoEntry: false });
    return stats?.isFile() ? stats.size : null;
  }

  protected bytesOf(name: string): Uint8Array {
    return readFileSync(join(this.folder, name));
  }

  has(name: string): boolean {
    return this.sizeOf(name) !== null;
  }

  text(name: string): Passage | null {
    const file = join(this.folder, name);
    const size = this.sizeOf(name);
    if (size === null) return this.error({ file }, 'This file is missing.');
    if (size > MAX_CONTENT_FILE_BYTES) return this.error({ file }, 'This file is larger than the limit of 1 MB.');
    try {
      return { file, line: 1, text: decodeText(this.bytesOf(name)) };
    } catch (error) {
      if (error instanceof NotText) return this.error({ file }, error.message);
      throw error;
    }
  }

  /** `en.md` and `ar.md`, or with a `stem` such files as `write-up.en.md`. */
  markdown(stem?: string): Localized<Passage> | null {
    const [en, ar] = ['en.md', 'ar.md'].map((name) => this.text(stem ? `${stem}.${name}` : name));
    return en && ar ? { en, ar } : null;
  }

  /** Use `z.strictObject`, so that a misspelt field is named and not dropped. */
  yaml<Schema extends z.ZodType>(name: string, schema: Schema): YamlFile<z.output<Schema>> | null {
    const source = this.text(name);
    if (!source) return null;
    const { file } = source;
    const lineCounter = new LineCounter();
    const document = parseDocument(source.text, { lineCounter, prettyErrors: false });
    const [fault] = document.errors;
    if (fault) return this.error({ file, line: lineCounter.linePos(fault.pos[0]).line }, fault.message);

    const at = (...path: PropertyKey[]): Place => {
      const node = document.getIn(path, true);
      if (isNode(node) && node.range) return { file, line: lineCounter.linePos(node.range[0]).line };
      return path.length > 0 ? at(...path.slice(0, -1)) : { file, line: 1 };
    };
    let given: unknown;
    try {
      given = document.toJS() ?? {};
    } catch (error) {
      return this.error({ file }, (error as Error).message);
    }
    const value = this.parse(schema, given, at);
    return value === null ? null : { value, at };
  }

  /** `given` as `schema` reads it. `at` finds the place of a wrong field. */
  parse<Schema extends z.ZodType>(schema: Schema, given: unknown, at: YamlFile<never>['at']): z.output<Schema> | null {
    const parsed = schema.safeParse(given, { reportInput: true });
    if (parsed.success) return parsed.data;
    for (const issue of parsed.error.issues.map(causeOf)) {
      const unknownKey = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
      const worded = isRefusalCode(issue.message) ? problemOf(issue.message).wording.en : issue.message;
      const message = issue.input === undefined && issue.code !== 'custom' ? 'This field is required.' : worded;
      this.error(at(...issue.path, ...unknownKey), [issue.path.join('.'), message].filter(Boolean).join(': '));
    }
    return null;
  }
}

type ReadItem<Document> = (files: ContentFiles, id: string) => Document | null | Promise<Document | null>;

export interface FolderReader<Document> {
  (contentFolder: string): Promise<ContentReading<Document>>;
  /** The folder that holds its items. */
  readonly part: string;
  /** Reads one item's files, wherever they are. Null when they have an error. */
  readOne(files: ContentFiles, id: string): Promise<Document | null>;
}

/** The reader of a kind that has a folder for each item under `part`, such as `modules/<id>/`. */
export function folderReader<Document>(
  part: string,
  kind: ContentKind<Document>,
  readItem: ReadItem<NoInfer<Document>>,
): FolderReader<Document> {
  async function readOne(files: ContentFiles, id: string): Promise<Document | null> {
    const whole = { file: files.folder };
    if (!slug.safeParse(id).success) files.error(whole, 'Name the folder with a–z, 0–9 and hyphens: it is the id.');
    const read = await readItem(files, id);
    return read === null || files.failed ? null : files.parse(kind.schema, read, () => whole);
  }

  async function readAll(contentFolder: string): Promise<ContentReading<Document>> {
    const parent = join(contentFolder, part);
    const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
    const names = isFolder(parent) ? readdirSync(parent).sort() : [];
    const ids = names.filter((name) => !/^[._]/.test(name) && isFolder(join(parent, name)));

    const readings = await Promise.all(
      ids.map(async (id) => {
        const files = new ContentFiles(join(parent, id));
        const { folder, problems } = files;
        const document = await readOne(files, id);
        return { items: document === null ? [] : [{ kind, id, document, folder }], problems };
      }),
    );
    return { items: readings.flatMap(({ items }) => items), problems: readings.flatMap(({ problems }) => problems) };
  }

  return Object.assign(readAll, { part, readOne });
}
