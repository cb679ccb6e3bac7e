// Reads a file's URLs and judges each. The report, the downloads and the command are all made from this.
import { whenLoaded } from '../../base/lazy.ts';
import type { Finding } from '../../diagnose/finding.ts';
import { alarmsOf } from '../../diagnose/screen/alarms.ts';
import { readPaste, type Paste } from '../../paste/paste.ts';
import { asGuess, inFormat, rawAmpersand } from './file-findings.ts';
import type { Entry, FormatId, Reader, Sink } from './formats/format.ts';
import { READERS } from './formats/readers.ts';
import { BEGINNING, recognise } from './formats/recognise.ts';
import { Refusal } from './limits.ts';
import { textOf, type Source } from './source.ts';
import { Spellings, type Sighting } from './spellings.ts';

/** One error or warning of one URL. Nothing in it is masked yet. */
export interface Fault {
  entry: Entry;
  paste: Paste;
  finding: Finding;
  /** Where the same address is spelled in another way. */
  other?: Sighting;
}

export interface Skipped {
  reason: string;
  count: number;
  /** The first `LINES_NAMED`. */
  lines: number[];
}

/** What was read of a file so far. */
export interface Reading {
  format?: FormatId;
  urls: number;
  /** Those with an error or a warning. */
  faultyUrls: number;
  skipped: Skipped[];
  /** The line from which no more addresses were remembered, to find their other spellings. */
  spellingsFullFrom?: number;
  /** Why the rest of the file was not read. It completes "This file …". */
  refusal?: string;
}

const LINES_NAMED = 20;

/** Gives a batch of faults for each piece of a file, and keeps `reading` up to date. */
export class Scan {
  readonly reading: Reading = { urls: 0, faultyUrls: 0, skipped: [] };
  readonly #spellings = new Spellings();
  #entries: Entry[] = [];
  #lastSkipped = 0;

  readonly #sink: Sink = {
    add: (entry) => void this.#entries.push(entry),
    skip: (line, reason) => {
      if (line === this.#lastSkipped) return;
      this.#lastSkipped = line;
      const { skipped } = this.reading;
      const group =
        skipped.find((each) => each.reason === reason) ??
        skipped[skipped.push({ reason, count: 0, lines: [] }) - 1];
      if (group.count++ < LINES_NAMED) group.lines.push(line);
    },
  };

  /** Only `alarmsOf` can throw `NotLoaded`, and it comes before any change. */
  #judge(entry: Entry, faults: Fault[]): void {
    const alarms = alarmsOf(entry.url, entry);
    const respelled = this.#spellings.see(entry.url, entry.line);
    this.reading.urls++;
    if (!alarms && !respelled && !entry.hasRawAmpersand) return;
    this.reading.faultyUrls++;
    const paste = alarms?.paste ?? readPaste(entry.url, entry);
    if (entry.hasRawAmpersand) faults.push({ entry, paste, finding: rawAmpersand(entry) });
    for (const finding of alarms?.findings ?? [])
      faults.push({
        entry,
        paste,
        finding: inFormat(entry.isDoubtful ? asGuess(finding) : finding, this.reading.format),
      });
    if (respelled) faults.push({ entry, paste, finding: respelled.finding, other: respelled.first });
  }

  /** A format that is held whole gives all its entries at once, and their trees would not fit in memory together. */
  async *#judgeAll(): AsyncGenerator<Fault[]> {
    const entries = this.#entries;
    this.#entries = [];
    for (let index = 0; index < entries.length;) {
      const faults: Fault[] = [];
      await whenLoaded(() => {
        for (; index < entries.length && faults.length < 200; index++) this.#judge(entries[index], faults);
      });
      this.reading.spellingsFullFrom = this.#spellings.fullFrom;
      if (faults.length > 0) yield faults;
    }
  }

  async #open(name: string, beginning: string): Promise<Reader> {
    const file = recognise(name, beginning);
    this.reading.format = file.format;
    const reader = await READERS[file.format](this.#sink, file);
    reader.write(beginning);
    return reader;
  }

  async *#read(source: Source, name: string, onRead?: (bytes: number) => void): AsyncGenerator<Fault[]> {
    let reader: Reader | undefined;
    let beginning = '';
    for await (const text of textOf(source, onRead)) {
      if (reader) reader.write(text);
      else if ((beginning += text).length >= BEGINNING) reader = await this.#open(name, beginning);
      yield* this.#judgeAll();
    }
    (reader ?? (await this.#open(name, beginning))).end();
  }

  /** `name` helps to tell the format, and may be empty. A refusal ends the scan, and is noted in `reading`. */
  async *faultsIn(source: Source, name: string, onRead?: (bytes: number) => void): AsyncGenerator<Fault[]> {
    const batches = this.#read(source, name, onRead);
    const noteRefusal = (error: unknown): undefined => {
      if (!(error instanceof Refusal)) throw error;
      this.reading.refusal = error.message;
    };
    try {
      for (let next; (next = await batches.next().catch(noteRefusal)) && !next.done;) yield next.value;
    } finally {
      await batches.return(undefined);
    }
    yield* this.#judgeAll();
  }
}
