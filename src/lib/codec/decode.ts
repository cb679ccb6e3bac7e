import { attempt } from '../base/lazy.ts';
import { TextBuilder } from '../base/text-builder.ts';
import { FaultLog, type CodecOptions, type Conversion } from './fault.ts';
import { readEscapes } from './read-escapes.ts';
import { UTF_8 } from './utf-8.ts';

export interface DecodeRules {
  plusIsSpace?: boolean;
  /** Characters whose escapes stay as they are. */
  keeps?: string;
}

export function isKept(character: string, { keeps }: DecodeRules): boolean {
  return !!keeps && character.length === 1 && keeps.includes(character);
}

/** A throw costs more than reading this much by hand. */
const BUILT_IN_FROM_LENGTH = 256;

export function decodeWithBuiltIn(text: string, plusIsSpace: boolean): string | undefined {
  return attempt(
    () => decodeURIComponent(plusIsSpace ? text.replaceAll('+', ' ') : text),
    () => undefined,
  );
}

/** One pass, never more. */
export function decode(text: string, rules: DecodeRules = {}, options: CodecOptions = {}): Conversion {
  const { charset = UTF_8, policy = 'keep' } = options;
  const { plusIsSpace = false } = rules;
  const log = new FaultLog();

  if (text.length >= BUILT_IN_FROM_LENGTH && charset === UTF_8 && !rules.keeps && text.isWellFormed()) {
    const decoded = decodeWithBuiltIn(text, plusIsSpace);
    if (decoded !== undefined) return log.with(decoded);
  }

  const output = new TextBuilder();
  let copiedTo = 0;
  const write = (start: number, end: number, replacement: string): void => {
    if (start > copiedTo) output.add(text.slice(copiedTo, start));
    output.add(replacement);
    copiedTo = end;
  };
  readEscapes(text, charset, plusIsSpace, {
    character(start, end, character) {
      if (!isKept(character, rules)) write(start, end, character);
    },
    fault(start, end, kind) {
      log.add(kind, start, end);
      if (policy === 'browser' && kind !== 'malformed-escape') write(start, end, '\ufffd');
    },
  });
  write(text.length, text.length, '');
  return log.with(output.toString());
}

/** Escapes that spell characters in UTF-8: https://www.rfc-editor.org/rfc/rfc3629#section-4 */
const SOUND_ESCAPES =
  /(?:%[0-7][\da-f]|%(?:c[2-9a-f]|d[\da-f]|(?!e0%[89]|ed%[ab]|f0%8|f4%[9ab])(?:e[\da-f]|f[0-4]%[89ab][\da-f])%[89ab][\da-f])%[89ab][\da-f]){1,999}/gi;

/** What `decode` writes for UTF-8. It does not count the faults, which takes several times as long. */
export function decodedText(text: string, plusIsSpace = false): string {
  const spaced = plusIsSpace && text.includes('+') ? text.replaceAll('+', ' ') : text;
  if (!text.includes('%')) return spaced;
  const whole = text.length >= BUILT_IN_FROM_LENGTH && decodeWithBuiltIn(spaced, false);
  return whole || spaced.replace(SOUND_ESCAPES, decodeURIComponent);
}
