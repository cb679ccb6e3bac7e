import { LIMITS } from '../../base/limits.ts';
import { bare } from '../../base/span.ts';
import { decodeComponent, encodeComponent } from '../../codec/profile.ts';
import type { Layer } from '../../paste/layer.ts';
import type { UrlTree } from '../../paste/url-tree.ts';
import { parseForm } from '../../url/query.ts';
import { readsPathAsForm } from '../../url/schemes.ts';
import { quote } from '../diagnosis.ts';
import type { Finding } from '../finding.ts';
import { find, replacing } from '../matching.ts';
import { literalPlusIn } from '../text/literal-plus.ts';
import type { Rule } from './rule.ts';

const SEARCH_KEY = /^(?:o?q|[ks]|wd|query|text|terms?|keywords?|search\w*)$/i;
const TOKEN_KEY = /token|sig|hash|code$|key$|secret/i;

/** What a value seems to be, if something whose `+` is no space. Its key tips the balance. */
function shapeOf(key: string, meant: string): string | undefined {
  if (/(?:^|\+)(?:c|g|notepad)\+\+(?:\+|$)/i.test(meant)) return 'a name such as C++';
  if (/^\d{4}-\d\d-\d\d[ +]\d\d:\d\d[\d:.]*\+\d\d:?\d\d$/.test(meant)) return 'a time offset';
  if (
    TOKEN_KEY.test(key) &&
    /^(?=.*[a-z][A-Z\d])[A-Za-z\d+/]{12,}={0,2}$/.test(meant.slice(0, 4000)) &&
    /[\d/=]/.test(meant)
  )
    return 'Base64';
  const shape =
    literalPlusIn(meant) ??
    (/^[\w.+@,-]+$/.test(meant) && meant.includes('@')
      ? meant.split(',', 20).map(literalPlusIn).find(Boolean)
      : undefined);
  // Model numbers joined by pluses pass for Base64, and a coordinate for a phone number.
  const isSearch =
    SEARCH_KEY.test(key) && (shape === 'Base64' ? !meant.endsWith('=') : /^\+\d+\.\d+$/.test(meant));
  return isSearch ? undefined : shape;
}

/** The same for a value as it is written. */
export function shapeWithPlus(key: string, raw: string): string | undefined {
  // A writer that escaped one plus, or the @ in a search, meant the other pluses as spaces.
  if (/%2b/i.test(raw) || (SEARCH_KEY.test(key) && raw.includes('%40'))) return undefined;
  return shapeOf(key, raw.includes('%') ? decodeComponent(raw) : raw);
}

const formValues = ({ pairs, fragmentPairs }: UrlTree, holding: string): { key: string; layer: Layer }[] =>
  pairs
    .concat(fragmentPairs)
    .flatMap(({ key, value }) =>
      value?.layer.spelling === 'form' && value.layer.raw.includes(holding)
        ? { key: key.text, layer: value.layer }
        : [],
    );

export const literalPlus: Rule = ({ text, tree }) => {
  const found: Finding[] = [];
  for (const { key, layer } of formValues(tree, '+')) {
    const shape = shapeWithPlus(key, layer.raw);
    if (!shape) continue;
    const pluses =
      shape === 'a time offset' ? /\+(?=[^+]*$)/g : shape.includes('C++') ? /(?<=[cgd])\+\+/gi : /\+/g;
    const edits = replacing(text, layer, pluses, encodeComponent);
    const meant = parseForm(`k=${layer.raw.replace(pluses, encodeComponent)}`)[0][1];
    const count = found.push({
      id: 'literal-plus',
      severity: 'warning',
      span: bare(layer),
      title: 'This + arrives as a space',
      message: `The server reads a space in ${quote(key)}. The value looks like ${shape}, so the «+» was probably a real plus. Send it as «%2B», with «@encode».`,
      chapter: 'space-vs-plus#literal-plus',
      readings: [
        { label: 'The server reads', text: layer.text },
        { label: 'Probably meant', text: meant },
      ],
      fix: {
        label: 'encode the value',
        edits: shape === 'an e-mail address' ? replacing(text, layer, /[+@,]/g, encodeComponent) : edits,
      },
    });
    if (count === LIMITS.listed) break;
  }
  return found;
};

/** Where a `%20` stands in a value that would have a plus there, by the key that makes that likely. */
const LOST_PLUS: readonly [key: RegExp, value: RegExp, space: RegExp][] = [
  [/^/, /^\d{4}-\d\d-\d\dT\d\d:\d\d[\d:.]* \d\d:?\d\d$/, /%20/g],
  [/phone|^tel|mobile/i, /^ [1-9][\d ]{6,18}$/, /^%20/g],
  [/mail/i, /^[\w.-]+ [\w.-]+@[\w.-]+$/, /%20/g],
  [TOKEN_KEY, /^(?=.*\d)[A-Za-z\d/ ]{14}[A-Za-z\d/ ]*==?$/, /%20/g],
];

export const lostPlus: Rule = ({ text, tree }) => {
  const edits = formValues(tree, '%20').flatMap(({ key, layer }) => {
    const space =
      layer.text.length < 4000 &&
      LOST_PLUS.find(([name, value]) => name.test(key) && value.test(layer.text))?.[2];
    return space ? replacing(text, layer, space, () => '%2B') : [];
  });
  return (
    edits.length > 0 && {
      id: 'lost-plus',
      severity: 'warning',
      span: bare(edits[0]),
      title: 'This space was probably a +',
      message:
        'The value would make sense with a plus here. An earlier step read a raw «+» as a space, and then encoded that. The program that first sent the value must call «@encode».',
      chapter: 'space-vs-plus#literal-plus',
      fix: { label: 'restore the plus', edits },
    }
  );
};

export const BETWEEN_WORDS = /(?<=[^+/=\s])\+(?=[^+/&\s])/g;

export const plusInPath: Rule = ({ text, tree, path, host }) => {
  const match =
    tree.segments.length > 0 && !readsPathAsForm(host?.text ?? '') && find(text, path, BETWEEN_WORDS);
  return (
    match && {
      id: 'plus-in-path',
      severity: 'note',
      span: bare(match),
      title: 'In a path, + is a plus',
      message:
        'Only a form decoder reads it as a space. Some sites read their paths that way, but if this is a file name with spaces, they must be «%20».',
      chapter: 'space-vs-plus#paths-and-mailto',
      fix: { label: 'make them spaces', edits: replacing(text, path, BETWEEN_WORDS, () => '%20') },
    }
  );
};
