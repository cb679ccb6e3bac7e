import { matchesIn } from '../base/matches.ts';
import { sliceOf, spanOf, whole, type Span } from '../base/span.ts';
import { spanInInput, spanInParent, type Layer } from '../paste/layer.ts';
import { kindOfName } from './names.ts';
import type { Secret } from './secret.ts';

/** Below this, a secret is as likely a word or a number that occurs by chance. */
const SHORTEST_COPY = 4;
/** From here on, a copy counts even inside a longer word. */
const SHORTEST_INSIDE_A_WORD = 8;
/** Further and longer secrets count as copies only where they are a whole value. A random one is seen by its look anyway. */
const IN_ONE_PATTERN = { named: 200, random: 10, length: 300 };

function patternFor(value: string): string {
  const literal = value.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/ |\\\+/g, '[ +]');
  return value.length < SHORTEST_INSIDE_A_WORD ? `(?<![a-zA-Z\\d])${literal}(?![a-zA-Z\\d])` : literal;
}

/** A parser cuts a raw password at a separator, and what is left of it turns up in the URL that arrived. */
function withPieces(password: string): string[] {
  const pieces = password.length <= IN_ONE_PATTERN.length ? password.split(/[#&?/@;]/) : [];
  // A parser's complaint quotes the first piece as a port, with its colon.
  const asPort = pieces[0]?.length < SHORTEST_COPY ? [`:${pieces[0]}`] : [];
  return pieces.length > 1 ? [password, ...pieces, ...asPort] : [password];
}

/** The values to look for, and a pattern for the first of them. */
function wanted(secrets: readonly Secret[]): { values: Set<string>; pattern: RegExp } {
  const values = new Set<string>();
  const first = { named: new Set<string>(), random: new Set<string>() };
  for (const { kind, value } of secrets) {
    if (kind === 'unsearched') continue;
    const group = kind === 'random' ? kind : 'named';
    for (const each of kind === 'password' ? withPieces(value) : [value]) {
      if (each.length < SHORTEST_COPY) continue;
      values.add(each);
      if (first[group].size < IN_ONE_PATTERN[group] && each.length <= IN_ONE_PATTERN.length)
        first[group].add(each);
    }
  }
  const longestFirst = [...first.named, ...first.random].sort((a, b) => b.length - a.length);
  return { values, pattern: new RegExp(longestFirst.map(patternFor).join('|') || '(?!)', 'g') };
}

/** In `password=password`, the name is no copy. */
const isName = (layer: Layer, { end }: Span): boolean =>
  layer.parent?.text[spanInParent(layer, { start: 0, end }).end] === '=' && !!kindOfName(layer.text);

/** Every other place where one of the secrets stands in these plain texts. */
export function copiesOf(secrets: readonly Secret[], texts: readonly Layer[]): Secret[] {
  const copies: Secret[] = [];
  if (secrets.length === 0) return copies;
  const { values, pattern } = wanted(secrets);
  for (const layer of texts) {
    const { text } = layer;
    if (text.length < SHORTEST_COPY) continue;
    for (const span of values.has(text) ? [whole(text)] : matchesIn(text, pattern).map(spanOf)) {
      if (isName(layer, span)) continue;
      const inInput = spanInInput(layer, span);
      copies.push({ kind: 'copy', layer, span, value: sliceOf(text, span), inInput });
    }
  }
  return copies;
}
