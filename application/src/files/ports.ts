export interface StoredFile {
  readonly contentType: string;
  readonly size: number;
  /** Null for the site's own. */
  readonly ownerId: string | null;
  /** Read from the database piece by piece. */
  readonly bytes: AsyncIterable<Uint8Array>;
}

/** Uploads and attachments. They live in the database, so every process and every backup has them. */
export interface Files {
  /** Returns the file's id. The same bytes from the same owner (null for the site) are stored once. */
  put(file: { bytes: Uint8Array; contentType: string; ownerId: string | null }): Promise<string>;
  open(id: string): Promise<StoredFile | null>;
  /** Only for a file that has an owner: any number of things may share one of the site's. */
  remove(id: string): Promise<void>;
  /** Removes those that were last uploaded before `moment`, and that nothing refers to. */
  removeUnused(moment: Date): Promise<void>;
}

export interface FilePorts {
  readonly files: Files;
}
