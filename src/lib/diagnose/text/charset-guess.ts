import { remembering } from '../../base/remember.ts';
import { charsetName } from '../../codec/charset-names.ts';
import { decode, type DecodeRules } from '../../codec/decode.ts';
import type { Reading } from '../finding.ts';
import { alphabetModel } from './alphabet-model.ts';
import { eastAsianModel } from './east-asian-model.ts';
import frequencies from './frequencies.json' with { type: 'json' };
import type { TextModel } from './text-model.ts';

/** A language, and how often it is met in some charset. The priors are judgements, not measurements. */
type Language = [model: TextModel, prior: number];

const alphabet = (name: keyof typeof frequencies.letters, prior: number): Language => [
  alphabetModel(frequencies.letters[name]),
  prior,
];
const eastAsian = (name: keyof typeof frequencies.characters, prior: number): Language => [
  eastAsianModel(frequencies.characters[name]),
  prior,
];

const CANDIDATES: readonly [charset: string, languages: Language[]][] = [
  ['windows-1252', [alphabet('romance', 1), alphabet('northern', 1)]],
  [
    'windows-1250',
    [
      alphabet('polish', 0.08),
      alphabet('czech', 0.06),
      alphabet('hungarian', 0.04),
      alphabet('balkan', 0.03),
    ],
  ],
  ['windows-1251', [alphabet('russian', 0.4), alphabet('ukrainian', 0.1)]],
  ['koi8-r', [alphabet('russian', 0.05)]],
  ['windows-1253', [alphabet('greek', 0.05)]],
  ['windows-1255', [alphabet('hebrew', 0.04)]],
  ['windows-1256', [alphabet('arabic', 0.05)]],
  ['windows-874', [alphabet('thai', 0.04)]],
  ['shift_jis', [eastAsian('japanese', 0.5)]],
  ['euc-jp', [eastAsian('japanese', 0.2)]],
  ['gbk', [eastAsian('simplified', 0.6), eastAsian('traditional', 0.01)]],
  ['big5', [eastAsian('traditional', 0.25)]],
  ['euc-kr', [eastAsian('korean', 0.3)]],
];

const bestScore = (text: string, languages: Language[]): number =>
  Math.max(...languages.map(([model, prior]) => Math.log(prior) + model(text)));

/** Controls and box drawing: what a wrong charset makes of letters. */
const NEVER_TEXT = /[\x80-\x9f\u2500-\u259f]/;

function ranked(text: string, rules: DecodeRules): Reading[] {
  // Characters that were never escaped say nothing about the charset of those that were.
  const bytesOnly = text.replace(/[^\0-\x7f]+/g, ' ');
  const readings = CANDIDATES.flatMap(([charset, languages]) => {
    const { output, faults } = decode(text, rules, { charset });
    // A long text may be a sample, cut anywhere.
    const fits = faults.every(
      ({ kind, end }) =>
        kind === 'malformed-escape' || (kind === 'cut-short' && end === text.length && end > 100),
    );
    if (!fits) return [];
    const fromBytes = bytesOnly === text ? output : decode(bytesOnly, rules, { charset }).output;
    if (NEVER_TEXT.test(fromBytes)) return [];
    return [{ charset, output, score: bestScore(fromBytes, languages) }];
  });
  return readings
    .sort((a, b) => b.score - a.score)
    .filter(({ output }, index) => readings.findIndex((other) => other.output === output) === index)
    .map(({ charset, output }) => ({
      label: `Guess: ${charsetName(charset)}`,
      text: output,
      settings: { charset },
    }));
}

/** A log has the same broken value on many lines, and typing leaves most values as they are. */
const rankedAsComponent = remembering(500, (text) => ranked(text, {}));

/** The charsets in which the escapes spell text, likeliest first. Readings that come out alike are merged. */
export function guessCharsets(text: string, rules: DecodeRules = {}): Reading[] {
  return rules.keeps || rules.plusIsSpace || text.length > 500
    ? ranked(text, rules)
    : rankedAsComponent(text);
}
