import { matchesIn } from '../base/matches.ts';
import { sliceOf, spanOf, whole, type Span } from '../base/span.ts';
import type { Sighting } from './secret.ts';

const SHORTEST_RANDOM = 16;
/** Enough of a long value to judge it by. */
const SAMPLE = 400;

/** For each letter from a to z, the letters that often follow it in words. */
const FOLLOWERS = [
  'bcdfgiklmnprstuvwxyz',
  'aeilorsuy',
  'acehiklorstu',
  'adeiorsuy',
  'abcdefgilmnprstvwxy',
  'aefilortu',
  'aeghilnorsu',
  'aeiortu',
  'abcdefgklmnoprstvz',
  'aeiosu',
  'aeiosu',
  'adeilostuy',
  'abeimopsuy',
  'acdefgiknostuvy',
  'abcdfgiklmnoprstuvw',
  'aehiloprstu',
  'u',
  'acdegikmnorstuvy',
  'acehiklmopstuy',
  'acehilmoprstuwy',
  'abcdegilmnprst',
  'aeio',
  'aehinos',
  'aeipt',
  'aeopst',
  'aehio',
];

const SYMBOLS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** Whether it is unlike a word for these two to be neighbours. Two digits say nothing. */
function areOdd(first: string, second: string): boolean | undefined {
  const digits = +(first <= '9') + +(second <= '9');
  if (digits) return digits === 1 || undefined;
  // camelCase does this too, but seldom.
  if (first > 'Z' && second <= 'Z') return true;
  return !FOLLOWERS[first.toLowerCase().charCodeAt(0) - 0x61].includes(second.toLowerCase());
}

/** By the codes of two neighbours: 1 if they are judged, and 3 if they are odd too. */
const PAIRS = new Uint8Array(128 * 128);
for (const first of SYMBOLS)
  for (const second of SYMBOLS) {
    const isOdd = areOdd(first, second);
    if (isOdd !== undefined) PAIRS[first.charCodeAt(0) * 128 + second.charCodeAt(0)] = isOdd ? 3 : 1;
  }

const ODD_SHARE = 0.36;
/** `550e8400-e29b-…` and a hash, whose few letters may well spell a word. */
const HEX = /^(?=[\da-f-]+$)(?=.*[a-f]).*\d/i;

/** A timestamp or a row's id has at most 19 digits. */
const LONG_NUMBER = /^\d{20,}$/;

/** True for enough letters and digits, of at least six kinds. */
function isVaried(sample: string): boolean {
  let [kinds, count] = ['', 0];
  for (const character of sample) {
    if (!SYMBOLS.includes(character)) continue;
    if (kinds.length < 6 && !kinds.includes(character)) kinds += character;
    if (++count >= SHORTEST_RANDOM - 3 && kinds.length === 6) return true;
  }
  return false;
}

/** True for a long run of ASCII that no language or naming scheme explains. */
function looksRandom(run: string): boolean {
  if (run.length < SHORTEST_RANDOM) return false;
  const sample = run.slice(0, SAMPLE);
  let odd = 0;
  let judged = 0;
  for (let index = 1; index < sample.length; index++) {
    const pair = PAIRS[sample.charCodeAt(index - 1) * 128 + sample.charCodeAt(index)];
    judged += pair & 1;
    odd += pair >> 1;
  }
  const isOdd = odd >= 5 && odd >= judged * ODD_SHARE;
  return (isOdd || HEX.test(sample) || LONG_NUMBER.test(sample)) && isVaried(sample);
}

/** JWTs, and the tokens of GitHub, GitLab, Slack, Stripe, AWS, Google and Telegram. */
const KNOWN_SHAPE =
  /(?<![\w-])(?:eyJ[\w-]{8}[\w-]*\.[\w-]+\.[\w-]*|(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|[sr]k_(?:live|test)_|A[KS]IA|AIza|bot\d+:)[\w-]{16}[\w-]*)/g;
/** Letters, digits and the punctuation of Base64 and of tokens. With `{16,}`, a run of megabytes would overflow the stack. */
const RUN = /(?<![\w+/~.-])[\w+/~.-]{16}[\w+/~.-]*={0,2}/g;
/** From the widest to the narrowest: that, a path's segment or a host's label, then a part of a name. */
const RUNS = [RUN, /(?<![\w+~-])[\w+~-]{16}[\w+~-]*={0,2}/g, /(?<![a-z\d])[a-z\d]{16}[a-z\d]*/gi];
/** `/reset/…` and `a.example/…`, whose slashes and dots are no part of a token. */
const PATH_OR_NAME = /^\/(?:[a-z\d_-]{1,15}\/|\/)|\.[a-z]{2,}(?:\/|$)|^\.|\.$/;

/** Plain folders before a token, and a plain ending after it: `/reset/`, `/form`, `.pdf`. */
const PLAIN_START = /^(?:(?:[a-z][a-z._-]{2,40}|v?\d{1,4}|)\/){1,20}/;
const PLAIN_END = /(?:\/[a-z]{3,15}|\.[a-z\d]{2,5}|\/){1,9}$/;

/** The stretch of a run that may be one token. In a path that is Base64 with its own slashes, or nothing. */
function tokenIn(run: string): Span | undefined {
  if (!PATH_OR_NAME.test(run)) return whole(run);
  const start = PLAIN_START.exec(run)?.[0].length ?? 0;
  const core = run.slice(start, run.length - (PLAIN_END.exec(run.slice(start).slice(-200))?.[0].length ?? 0));
  return /[A-Z]/.test(core) && !core.includes('.') ? { start, end: start + core.length } : undefined;
}

function findRandom(text: string, offset: number, level: number, found: Sighting[]): void {
  if (level === RUNS.length) return;
  for (const match of matchesIn(text, RUNS[level])) {
    const run = match[0];
    if (/^xn--[^.]*$/i.test(run)) continue;
    const at = offset + match.index;
    const token = tokenIn(run);
    const isRandom = !!token && looksRandom(sliceOf(run, token));
    if (isRandom) found.push({ kind: 'random', start: at + token.start, end: at + token.end });
    if (!isRandom || token.end - token.start < run.length) findRandom(run, at, level + 1, found);
  }
}

/** The secrets of one plain text that their look gives away. */
export function secretsByLook(text: string): Sighting[] {
  if (text.length < SHORTEST_RANDOM) return [];
  const found = matchesIn(text, KNOWN_SHAPE).map((match): Sighting => ({ kind: 'token', ...spanOf(match) }));
  findRandom(text, 0, 0, found);
  return found;
}
