import { setFlagsFromString } from 'node:v8';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { grouped } from '../lib/base/notation.ts';
import { auditSource } from '../lib/tools/audit/audit.ts';
import type { AuditReport, Cause, Example } from '../lib/tools/audit/report.ts';
import type { FindingRecord } from '../lib/tools/audit/shown.ts';
import { WrongCall, readArguments } from './arguments.ts';
import { progressOf } from './progress.ts';
import {
  EXIT,
  drawn,
  exitWith,
  inert,
  inertJson,
  print,
  printLines,
  say,
  sentence,
  styled,
} from './terminal.ts';

const STANDARD_INPUT = '-';
/** For each cause in a file. `--json` lists them all. */
const MOST_LISTED = 20;

const WHY_UNREADABLE: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EACCES: 'permission is denied',
  EISDIR: 'it is a folder. Name the files in it, as in docs/*.md',
};

function exampleLines(file: string, { line, context, repair, other }: Example): (string | undefined)[] {
  return [
    `  ${styled('strong', `${file}:${line}`)}: ${drawn(context)}`,
    repair &&
      `    ${repair.isSure ? 'Repair' : 'Guess'}, ${sentence(repair.label)}: ${drawn(repair.preview)}`,
    other && `    Line ${other.line} has ${inert(other.url)}`,
  ];
}

function causeLines(
  file: string,
  { severity, title, count, places, message, examples }: Cause,
): (string | false | undefined)[] {
  const shared = places.map(
    (place) => `${place.kind} ${styled('data', inert(place.name))} (${grouped(place.count)})`,
  );
  return [
    `${styled(severity, severity)}: ${styled('strong', inert(title))}, ${count > 1 ? `${grouped(count)} times` : 'once'}`,
    shared.length > 0 && `  In ${shared.join(', ')}`,
    `  ${sentence(message)}`,
    ...examples.flatMap((example) => exampleLines(file, example)),
    count > examples.length &&
      styled('quiet', `  And ${grouped(count - examples.length)} more, which --json lists.`),
    '',
  ];
}

const printReport = (file: string, { causes, verdict, coverage }: AuditReport): Promise<void> =>
  printLines([
    ...causes.flatMap((cause) => causeLines(file, cause)),
    `${styled('strong', file)}: ${styled(verdict.is, verdict.text)}`,
    ...coverage.map((line) => styled('quiet', `  ${line}`)),
  ]);

/** Node 20 optimises hot code so early that, on one core, compiling takes a fifth of a short audit. */
function optimiseLater(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=600000');
}

export async function runAudit(args: string[]): Promise<void> {
  optimiseLater();
  const { values, positionals } = readArguments(args, {
    json: { type: 'boolean' },
    'fail-on': { type: 'string', default: 'warning' },
    'include-secrets': { type: 'boolean' },
  });
  const failOn = values['fail-on'];
  if (failOn !== 'error' && failOn !== 'warning') throw new WrongCall('--fail-on takes error or warning.');
  const noteFaults = (found: readonly { severity: string }[]): void =>
    exitWith(
      found.some(({ severity }) => failOn === 'warning' || severity === 'error') ? EXIT.fault : EXIT.clean,
    );

  const auditFile = async (name: string): Promise<void> => {
    const isPiped = name === STANDARD_INPUT;
    const file = isPiped ? 'stdin' : inert(name);
    const progress = progressOf(file, isPiped ? 0 : (await stat(name)).size);
    const printRecords = (records: FindingRecord[]): Promise<void> => {
      noteFaults(records);
      progress.clear();
      return print(records.map((record) => `${inertJson(record)}\n`).join(''));
    };
    const source = isPiped ? process.stdin : createReadStream(name, { highWaterMark: 256 * 1024 });
    const report = await auditSource(
      { source, name, showSecrets: !!values['include-secrets'] },
      {
        examples: values.json ? 1 : MOST_LISTED,
        onRead: progress.show,
        onRecords: values.json ? printRecords : undefined,
      },
    ).finally(progress.clear);
    noteFaults(report.causes);
    if (report.refusal) exitWith(EXIT.unusable);
    if (values.json || report.refusal) say(`${file}: ${report.verdict.text}`);
    if (values.json) report.coverage.forEach((line) => say(`  ${line}`));
    else if (report.urls > 0 || !report.refusal) await printReport(file, report);
  };

  for (const name of positionals.length > 0 ? positionals : [STANDARD_INPUT]) {
    await auditFile(name).catch(({ code = '', message }: NodeJS.ErrnoException) => {
      say(`percent-guide: cannot read ${name}: ${WHY_UNREADABLE[code] ?? message}.`);
      exitWith(EXIT.unusable);
    });
  }
}
