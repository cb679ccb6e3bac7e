import { remembering } from '../../base/remember.ts';
import { readPaste, type Paste, type PasteContext } from '../../paste/paste.ts';
import { isUrlTree } from '../../paste/url-tree.ts';
import { resolve } from '../../url/resolve.ts';
import { isAlarm } from '../diagnosis.ts';
import type { Finding } from '../finding.ts';
import { examine, pasteFindings } from '../paste-findings.ts';
import type { RuleFilter } from '../url/diagnose-url.ts';
import { GIVE_ONLY_NOTES } from './rule-cues.ts';
import { LONGEST_SURELY_SHORT, screen } from './screen.ts';

export interface Alarms {
  paste: Paste;
  /** Errors and warnings, never none. They refer to the URL. */
  findings: Finding[];
}

/** Cues judged the text as it stands. The notes of a URL also decide what is said of a raw one inside it. */
const isAsScreened = ({ input, tree, opened }: Paste): boolean =>
  tree.layer.text === input.text &&
  !opened.some((inner) => inner !== tree && isUrlTree(inner) && inner.layer.raw === inner.layer.text);

function judged(url: string, context: PasteContext, applies?: RuleFilter): Alarms | undefined {
  const paste = readPaste(url, context);
  const findings = pasteFindings(examine(paste), {
    resolved: url.length > LONGEST_SURELY_SHORT ? resolve(paste.tree.split) : undefined,
    applies: applies && isAsScreened(paste) ? applies : (rule) => !GIVE_ONLY_NOTES.includes(rule),
  }).filter(isAlarm);
  return findings.length > 0 ? { paste, findings } : undefined;
}

const MOST_REMEMBERED = 2000;

/** A log asks for one broken link again and again. Its tree is kept from the second time on, since most never return. */
const memoryOf = remembering(MOST_REMEMBERED, (url): { url: string; times: number; alarms?: Alarms } => ({
  url,
  times: 0,
}));

/**
 * The errors and warnings that the inspector gives a URL, with only the work that they need.
 * May throw `NotLoaded`.
 */
export function alarmsOf(url: string, context: PasteContext = {}): Alarms | undefined {
  const cued = screen(url);
  if (cued === 'clean') return undefined;
  const applies = cued === 'unknown' ? undefined : cued;
  const needsContext = context.hasBase || url.startsWith('//');
  if (needsContext || url.length > LONGEST_SURELY_SHORT) return judged(url, context, applies);
  const memory = memoryOf(url);
  if (memory.times === 2) return memory.alarms;
  const alarms = judged(memory.url, {}, applies);
  if (++memory.times === 2) memory.alarms = alarms;
  return alarms;
}
