// The package's exports. Its types are written out here, because the declarations are made from this file alone.
import './node-20.ts';
import { createLocator } from '../lib/base/position.ts';
import { loadEveryCharset } from '../lib/codec/charset.ts';
import { faultFinding } from '../lib/diagnose/faults.ts';
import { plainText } from '../lib/diagnose/plain-text.ts';
import { tr46 } from '../lib/host/to-ascii.ts';
import { convert } from '../lib/tools/convert/convert.ts';
import { settingsFor } from './settings.ts';

// With these tables at hand, encode and decode need not be awaited.
await Promise.all([loadEveryCharset(), tr46.load()]);

export interface ConvertOptions {
  /** `component` by default, which is `encodeURIComponent`. */
  profile?: 'component' | 'strict' | 'form' | 'path' | 'url' | 'encodeuri' | 'all';
  /** A label of the Encoding Standard, such as `shift_jis`. UTF-8 by default. */
  charset?: string;
}

function converted(direction: 'encode' | 'decode', input: string, options: ConvertOptions): string {
  if (typeof input !== 'string') throw new TypeError(`${direction} takes a string.`);
  const request = { ...settingsFor(direction, options), input };
  const { output, faults } = convert(request);
  const [fault] = faults;
  if (!fault) return output;
  const { title, message } = faultFinding(input, fault, request.charset);
  const error = new URIError(`${title} at ${createLocator(input)(fault.start)}. ${plainText(message)}`);
  throw Object.assign(error, { output });
}

/** Percent-encodes a text. Throws a `URIError` for what cannot be encoded; its `output` has all the rest. */
export function encode(text: string, options: ConvertOptions = {}): string {
  return converted('encode', text, options);
}

/** Decodes once. Throws a `URIError` for what cannot be decoded; its `output` keeps that as it was typed. */
export function decode(text: string, options: ConvertOptions = {}): string {
  return converted('decode', text, options);
}

export interface InspectOptions {
  /** What a relative link is resolved against. */
  base?: string;
  /** Passwords and tokens are masked without this. */
  includeSecrets?: boolean;
}

export interface Finding {
  id: string;
  /** An `error` is broken, a `warning` is probably not what was meant, and a `note` is only worth knowing. */
  severity: 'error' | 'warning' | 'note';
  title: string;
  message: string;
  /** In words: `line 2, position 14`. */
  position?: string;
  /** The likeliest first. `preview` is the text around the change, as the repair would leave it. */
  repairs: { label: string; isSure: boolean; preview: string }[];
}

export interface Inspection {
  /** That of the worst finding. */
  severity: 'ok' | 'note' | 'warning' | 'error';
  /** The answer in a line, with what was not checked. */
  verdict: string;
  /** Empty if the paste has none. */
  url: string;
  /** `path`, `query` and `fragment` are as typed, and the lists are decoded once. */
  parts: {
    scheme?: string;
    host?: string;
    port?: string;
    path?: string;
    segments?: string[];
    query?: string;
    pairs?: [key: string, value: string | null][];
    fragment?: string;
    [other: string]: unknown;
  };
  /** The worst first, up to 100. */
  findings: Finding[];
  /** The paste after every sure repair, if it has one. */
  repaired?: string;
}

/** Says what is wrong with a URL, a curl command, a `fetch` call, an HTTP message or a header. Nothing is run or fetched. */
export async function inspect(paste: string, options: InspectOptions = {}): Promise<Inspection> {
  const { inspectPaste, published } = await import('./inspection.ts');
  return published(await inspectPaste(paste, options.base ?? '', !!options.includeSecrets));
}

export interface AuditOptions {
  /** The file's name, which helps to tell its format. */
  file?: string;
  /** Passwords and tokens are masked without this. */
  includeSecrets?: boolean;
  /** Hears each finding as it is made. `findings` then stays empty, so that a log of any size fits in memory. */
  onFinding?: (finding: AuditFinding) => void | Promise<void>;
}

export interface AuditFinding {
  file: string;
  line: number;
  url: string;
  id: string;
  severity: 'error' | 'warning';
  title: string;
  message: string;
  /** The URL after all its sure repairs, if this finding has one. For a raw `&` in XML, as the file must write it. */
  repaired?: string;
}

export interface Audit {
  verdict: string;
  /** How many URLs were read, and how many of them have an error or a warning. */
  urls: number;
  faultyUrls: number;
  /** For each reason, how many lines were skipped, and the first 20. */
  skipped: { reason: string; count: number; lines: number[] }[];
  /** Errors first, and then the commonest. */
  causes: {
    id: string;
    severity: 'error' | 'warning';
    title: string;
    count: number;
    places: { kind: 'parameter' | 'path'; name: string; count: number }[];
  }[];
  findings: AuditFinding[];
}

/**
 * Checks every URL of a list, a log, a sitemap, a HAR, a table, Markdown or HTML. `content` is its text, its bytes or a
 * stream of them, gzipped or not. Rejects if the file cannot be read to its end.
 */
export async function audit(
  content: string | Uint8Array | AsyncIterable<Uint8Array>,
  options: AuditOptions = {},
): Promise<Audit> {
  const { auditSource } = await import('../lib/tools/audit/audit.ts');
  const findings: AuditFinding[] = [];
  const { file = '', includeSecrets = false, onFinding = (finding) => void findings.push(finding) } = options;
  const { verdict, urls, faultyUrls, skipped, causes, refusal } = await auditSource(
    { source: content, name: file, showSecrets: includeSecrets },
    {
      examples: 1,
      async onRecords(records) {
        for (const record of records) await onFinding(record);
      },
    },
  );
  if (refusal) throw new Error(`${file || 'This file'} ${refusal}.`);
  return {
    verdict: verdict.text,
    urls,
    faultyUrls,
    skipped,
    causes: causes.map(({ id, severity, title, count, places }) => ({ id, severity, title, count, places })),
    findings,
  };
}
