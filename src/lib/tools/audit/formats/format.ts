import type { PasteContext } from '../../../paste/paste.ts';
import type { Speller } from '../../../paste/spellings/speller.ts';

export type FormatId =
  'list' | 'log' | 'json-lines' | 'csv' | 'sitemap' | 'html' | 'markdown' | 'har' | 'json';

/** `isRepairable` says that the file is a source to correct, where a log or a HAR is a record of what happened. */
export const FORMATS: Readonly<Record<FormatId, { name: string; reads: string; isRepairable?: true }>> = {
  list: { name: 'a list of URLs', reads: 'each URL', isRepairable: true },
  log: { name: 'an access log', reads: 'the URL of each request, but not its Referer' },
  'json-lines': { name: 'JSON lines', reads: 'the URL of each request, but not its Referer' },
  csv: { name: 'a table', reads: 'each cell that is a URL or a path', isRepairable: true },
  sitemap: {
    name: 'a sitemap or other XML',
    reads: 'each element or attribute that is a link',
    isRepairable: true,
  },
  html: {
    name: 'HTML',
    reads: 'the links in attributes, but not those in text, scripts or styles',
    isRepairable: true,
  },
  markdown: { name: 'Markdown', reads: 'links and images, but not what is in code', isRepairable: true },
  har: { name: 'a HAR', reads: 'the URL of each request and redirect, but no header or body' },
  json: { name: 'JSON', reads: 'each string that is a URL' },
};

/** Where and how a URL is written in its file's text. */
export interface Place {
  start: number;
  raw: string;
  /** Absent where the format escapes nothing. */
  speller?: Speller;
  /** What the format needs around a repaired `raw`, such as the quotes of a cell that now holds a comma. */
  enclose?: (raw: string) => string;
}

/** A URL, with its file's own escaping taken off. */
export interface Entry extends PasteContext {
  url: string;
  line: number;
  place?: Place;

  /** Other words may follow the URL in it, so no repair is sure. */
  isDoubtful?: boolean;
  /** Its `raw` has an `&` that XML does not allow. */
  hasRawAmpersand?: boolean;
}

/** Hears what a reader finds. A reason is a few words, the same for all such lines. */
export interface Sink {
  add(entry: Entry): void;
  skip(line: number, reason: string): void;
}

/** Takes a file's text a piece at a time. Either method may throw a `Refusal`. */
export interface Reader {
  write(text: string): void;
  end(): void;
}

export const HAS_NO_URL = 'no URL';
export const CUT_SHORT = 'the file ends inside a tag, a comment or an element';

/** The place of `raw` without the blanks around it. */
export function trimmedPlace(start: number, raw: string, speller?: Speller): Place {
  const fromStart = raw.trimStart();
  return { start: start + raw.length - fromStart.length, raw: fromStart.trimEnd(), speller };
}
