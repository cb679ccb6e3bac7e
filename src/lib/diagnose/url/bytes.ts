import { compacted, safeCut, type Edit } from '../../base/span.ts';
import { charsetName } from '../../codec/charset-names.ts';
import { decode } from '../../codec/decode.ts';
import { hasByteFault, isAboutBytes } from '../../codec/fault.ts';
import { encodeComponent } from '../../codec/profile.ts';
import { readEscapes } from '../../codec/read-escapes.ts';
import { moved } from '../diagnosis.ts';
import type { Finding } from '../finding.ts';
import { GUESSED_FROM, decodingFaultFindings, withGuesses } from '../text/bytes.ts';
import { characterFindings } from '../text/characters.ts';
import { LONGEST_WITH_EVERY_REPAIR, afterHost, type Rule, type Subject } from './rule.ts';

/** A URL that names a legacy charset, or that carries raw bytes, is not meant to be UTF-8. */
const OTHER_BYTES = /[?&;](?:ie|ei|enc|encoding|_?(?:input_)?charset_?)=(?!utf-?8)[a-z]|[?&]info_hash=/i;
const isByteFault = ({ id }: Finding): boolean => isAboutBytes(id);

function holdsOtherBytes({ text, tree: { mediaType } }: Subject): boolean {
  return OTHER_BYTES.test(text) || (!!mediaType && !/^(?:text|;)|xml|json/i.test(mediaType));
}

/** The segment or value that holds a fault. The rest of the URL may well be sound UTF-8. */
function partAround(text: string, offset: number): string {
  const [before] = /[^/?&=#]*$/.exec(text.slice(safeCut(text, offset - 200), offset)) ?? [''];
  return before + (/^[^/?&#]*/.exec(text.slice(offset, safeCut(text, offset + GUESSED_FROM)))?.[0] ?? '');
}

/** Rewrites each segment, key or value that is not UTF-8, leaving its separators and its ASCII escapes. */
function recodingEdits(text: string, charset: string): Edit[] {
  const edits: Edit[] = [];
  for (const { 0: part, index } of text.matchAll(/[^/?&=#]+/g)) {
    if (!part.includes('%') || !hasByteFault(decode(part))) continue;
    readEscapes(part, charset, false, {
      character: (start, end, character) =>
        void (
          character > '\x7f' &&
          edits.push({ start: index + start, end: index + end, text: encodeComponent(character) })
        ),
      fault() {},
    });
  }
  return compacted(text, edits);
}

/** Bytes that are sound text in another charset are no damage: the site may well expect that charset. */
function inOtherCharset(text: string, finding: Finding, guesses: Finding['readings']): Finding {
  const charset = guesses?.[0]?.settings?.charset;
  if (!charset) return finding;
  const name = charsetName(charset);
  return {
    ...finding,
    id: 'invalid-bytes',
    severity: 'warning',
    title: `Not UTF-8, probably ${name}`,
    message: `These bytes are not valid UTF-8, but they spell text in ${name}, which is a guess. The link works only if the site expects that charset: a UTF-8 decoder fails here, or writes «\ufffd».`,
    chapter: 'utf-8#legacy-charsets',
    ...(text.length <= LONGEST_WITH_EVERY_REPAIR && {
      fix: { label: `re-encode from ${name} as UTF-8`, edits: recodingEdits(text, charset) },
    }),
  };
}

export const decodingFaults: Rule = (subject) => {
  const { start } = afterHost(subject);
  const text = subject.text.slice(start);
  const inUrl = (finding: Finding): Finding => {
    if (finding.id === 'malformed-escape' && subject.protocol === 'data')
      return { ...finding, severity: 'note' };
    if (!isByteFault(finding)) return finding;
    const guesses = withGuesses(text, finding, {}, partAround(text, finding.span?.start ?? 0)).readings;
    const readings = guesses?.slice(0, 3).map(({ label, text }) => ({ label, text }));
    return {
      ...inOtherCharset(text, finding, guesses),
      readings,
      ...(holdsOtherBytes(subject) && { severity: 'note' }),
    };
  };
  return decodingFaultFindings(text, decode(text), {}).map((finding) => moved(inUrl(finding), start));
};

/** Escaped no-break spaces and direction marks, which file names and right-to-left addresses really hold. */
const TYPOGRAPHY = /%C2%A0|%E2%80%(?:8[EF]|A[A-DF])/gi;

/** What stays of an emoji when a slug is made from a heading: its variation selector, or its joiner. */
const LOST_EMOJI = /%EF%B8%8[EF](?:%E2%80%8D)?|%E2%80%8D(?=-|%EF)|[\ufe0e\ufe0f]/gi;

export const oddCharacters: Rule = (subject) => {
  const { start } = afterHost(subject);
  const text = subject.text.slice(start);
  const isTypography = (): boolean =>
    !new RegExp(`(?:${TYPOGRAPHY.source})(?:$|[&#?])`, 'i').test(text) &&
    !characterFindings(text.replace(TYPOGRAPHY, '-').replace(LOST_EMOJI, '-'), 'escaped').some(
      ({ id }) => id === 'invisible',
    );
  const escapingSpaces = (edit: Edit): Edit => ({
    ...edit,
    text: (edit.end === text.length ? edit.text.replace(/(?: |%20)+$/, '') : edit.text).replaceAll(
      ' ',
      '%20',
    ),
  });
  if (holdsOtherBytes(subject)) return undefined;
  return characterFindings(text, 'escaped').map((finding) =>
    moved(
      finding.id === 'invisible' && finding.fix
        ? {
            ...finding,
            severity: isTypography() ? 'note' : 'warning',
            fix: { ...finding.fix, edits: finding.fix.edits.map(escapingSpaces) },
          }
        : finding,
      start,
    ),
  );
};
