// A fault as it may be shown or saved: masked, and with its repair worked out.
import type { Edit } from '../../base/span.ts';
import { summarise } from '../../diagnose/diagnosis.ts';
import type { ListedFinding } from '../../diagnose/finding.ts';
import { plainText } from '../../diagnose/plain-text.ts';
import { alarmsOf } from '../../diagnose/screen/alarms.ts';
import { readPaste, type Paste } from '../../paste/paste.ts';
import { findSecrets } from '../../secrets/find.ts';
import { Masker, NO_MASKS } from '../../secrets/masker.ts';
import { repairInRounds } from '../inspect/fix-all.ts';
import { RAW_AMPERSAND_ID } from './file-findings.ts';
import type { Entry } from './formats/format.ts';
import type { Fault } from './scan.ts';

/** What Fix all makes of a URL. May throw `NotLoaded`. */
export const sureRepairOf = (entry: Entry): { text: string; rounds: Edit[][] } =>
  repairInRounds(entry.url, (text) => alarmsOf(text, entry)?.findings ?? []);

export const maskerOf = (paste: Paste, showSecrets: boolean): Masker =>
  showSecrets ? NO_MASKS : new Masker(findSecrets([paste])[0]);

/** Another spelling of a paste's URL, masked with the secrets of both. */
export function maskedBeside(paste: Paste, text: string): string {
  const other = readPaste(text);
  return new Masker(findSecrets([paste, other])[1]).text(other.input);
}

export interface Shown {
  finding: ListedFinding;
  url: string;
  hasSecrets: boolean;
}

/** May throw `NotLoaded`. */
export function shown({ entry, paste, finding }: Fault, showSecrets: boolean): Shown {
  const masker = maskerOf(paste, showSecrets);
  const hasSecrets = masker.hidden.length > 0;
  return {
    finding: summarise(entry.url, [finding], { masker }).findings[0],
    url: masker.text(paste.input),
    hasSecrets,
  };
}

/** One line of `audit --json`, and one row of a download. The library's `AuditFinding` publishes it. */
export interface FindingRecord {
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

/** May throw `NotLoaded`. */
export function recordOf(file: string, fault: Fault, showSecrets: boolean): FindingRecord {
  const { finding, url, hasSecrets } = shown(fault, showSecrets);
  const { id, title, message } = finding;
  const severity = finding.severity === 'error' ? 'error' : 'warning';
  const record = {
    file,
    line: fault.entry.line,
    url,
    id,
    severity,
    title,
    message: plainText(message),
  } as const;
  if (!finding.fix?.isSure) return record;
  const { text } = sureRepairOf(fault.entry);
  const repaired = hasSecrets ? maskedBeside(fault.paste, text) : text;
  return { ...record, repaired: id === RAW_AMPERSAND_ID ? repaired.replaceAll('&', '&amp;') : repaired };
}
