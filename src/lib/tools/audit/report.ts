import type { Marked } from '../../base/excerpt.ts';
import { counted, excerpt, grouped } from '../../base/notation.ts';
import { inWords } from '../../diagnose/diagnosis.ts';
import { hasSureRepair } from '../inspect/fix-all.ts';
import type { UrlVerdict } from '../inspect/verdict.ts';
import { redactFields } from '../link/redact-fields.ts';
import { FORMATS } from './formats/format.ts';
import type { Fault, Reading } from './scan.ts';
import { SharedPlaces, type SharedPlace } from './shared-place.ts';
import { maskedBeside, shown } from './shown.ts';

export interface Example {
  line: number;
  /** The URL around the fault. */
  context: Marked;
  /** The likeliest repair. */
  repair?: { label: string; preview: Marked; isSure: boolean };
  /** The other spelling of the same address. */
  other?: { line: number; url: string };
  /** For a link to the inspector, with a stand-in for each secret. Absent if the URL is too long for a link. */
  link?: { input: string; replaced?: string };
}

/** All the findings with one title. */
export interface Cause {
  id: string;
  severity: 'error' | 'warning';
  title: string;
  /** That of the first example. */
  message: string;
  chapter: string;
  count: number;
  places: SharedPlace[];
  examples: Example[];
}

/** Plain data, and masked. */
export interface AuditReport extends Reading {
  verdict: UrlVerdict;
  /** Sentences on what was read, and what was not. */
  coverage: string[];
  /** Errors first, and then the commonest. */
  causes: Cause[];
  /** Findings whose repair is sure, and that a repaired file would no longer have. */
  repairable: number;
  hasSecrets: boolean;
}

interface Tally {
  count: number;
  places: SharedPlaces;
  faults: Fault[];
}

const LONGEST_LINKED = 8000;

function exampleOf(fault: Fault, showSecrets: boolean): Example & { message: string; hasSecrets: boolean } {
  const { entry, paste, other } = fault;
  const { finding, url, hasSecrets } = shown(fault, showSecrets);
  const [repair] = finding.repairs;
  // By itself, a target that begins with two slashes would be read as a host.
  const input = paste.tree.opening === 'path' ? `GET ${entry.url} HTTP/1.1` : entry.url;
  const redacted = input.length <= LONGEST_LINKED && redactFields('inspect', { input });
  const isReplaced = redacted && redacted.replacements.length > 0;
  return {
    line: entry.line,
    context: finding.context ?? { text: excerpt(url, 160), marks: [] },
    repair: repair && {
      label: repair.label,
      preview: repair.preview,
      isSure: !!repair.isSure,
    },
    other: other && {
      line: other.line,
      url: excerpt(showSecrets ? other.url : maskedBeside(paste, other.url), 200),
    },
    link: redacted
      ? { input: redacted.fields.input, ...(isReplaced && { replaced: 'unchecked' }) }
      : undefined,
    message: finding.message,
    hasSecrets: hasSecrets || isReplaced,
  };
}

function verdictOf({ urls, faultyUrls, refusal, skipped }: Reading, causes: Cause[]): UrlVerdict {
  const lines = skipped.reduce((sum, { count }) => sum + count, 0);
  const stop = refusal ? ` ${urls ? 'The rest was not read: this' : 'This'} file ${refusal}.` : '';
  const rest = stop + (lines ? ` ${counted(lines, 'line was', 'lines were')} skipped.` : '');
  if (urls === 0)
    return {
      is: refusal ? 'error' : 'note',
      text: (refusal ? stop : `There is no URL here to check.${rest}`).trim(),
    };
  if (causes.length === 0)
    return {
      is: refusal ? 'error' : lines ? 'note' : 'ok',
      text: `No encoding problem found in ${counted(urls, 'URL')}.${rest}`,
    };
  return {
    is: refusal ? 'error' : causes[0].severity,
    text: `${grouped(faultyUrls)} of ${counted(urls, 'URL')} ${faultyUrls === 1 ? 'has' : 'have'} a problem, from ${counted(causes.length, 'cause')}.${rest}`,
  };
}

function coverageOf({ format, skipped, spellingsFullFrom }: Reading): string[] {
  const linesOf = ({ count, lines }: Reading['skipped'][number]): string =>
    inWords([
      ...lines.map(String),
      ...(count > lines.length ? [`${grouped(count - lines.length)} more`] : []),
    ]);
  return [
    format && `Read as ${FORMATS[format].name}. Checked: ${FORMATS[format].reads}.`,
    ...skipped.map(
      (group) => `Skipped ${group.count === 1 ? 'line' : 'lines'} ${linesOf(group)}: ${group.reason}.`,
    ),
    spellingsFullFrom &&
      `An address that first occurs after line ${grouped(spellingsFullFrom)} was not compared with its later spellings.`,
  ].filter((sentence): sentence is string => !!sentence);
}

/** Counts faults by cause, and keeps the first few of each. */
export class Causes {
  readonly #tallies = new Map<string, Tally>();
  readonly #mostExamples: number;
  #repairable = 0;

  constructor(mostExamples: number) {
    this.#mostExamples = mostExamples;
  }

  add(fault: Fault): void {
    const { finding, entry } = fault;
    const key = finding.severity + finding.title;
    let tally = this.#tallies.get(key);
    if (!tally) this.#tallies.set(key, (tally = { count: 0, places: new SharedPlaces(), faults: [] }));
    tally.count++;
    tally.places.add(fault);
    if (entry.place && hasSureRepair(finding)) this.#repairable++;
    const { faults } = tally;
    if (
      faults.length < this.#mostExamples &&
      !faults.some((each) => each.entry.url === entry.url && !entry.place)
    )
      faults.push(fault);
  }

  /** May throw `NotLoaded`. */
  report(reading: Reading, showSecrets: boolean): AuditReport {
    let hasSecrets = false;
    const causes = Array.from(this.#tallies.values(), ({ count, places, faults }): Cause => {
      const { id, severity, title, chapter } = faults[0].finding;
      const examples = faults.map((fault) => exampleOf(fault, showSecrets));
      hasSecrets ||= examples.some((example) => example.hasSecrets);
      return {
        id,
        severity: severity === 'error' ? 'error' : 'warning',
        title,
        message: examples[0].message,
        chapter,
        count,
        places: places.commonest(count, showSecrets),
        examples,
      };
    }).sort((a, b) => +(b.severity === 'error') - +(a.severity === 'error') || b.count - a.count);
    const isRepairable = reading.format && FORMATS[reading.format].isRepairable && !reading.refusal;
    return {
      ...reading,
      verdict: verdictOf(reading, causes),
      coverage: coverageOf(reading),
      causes,
      repairable: isRepairable ? this.#repairable : 0,
      hasSecrets,
    };
  }
}
