import { bare, covers, spanOf, whole, type Edit } from '../../base/span.ts';
import { encodeStrictly } from '../../codec/profile.ts';
import { spanInParent } from '../../paste/layer.ts';
import { isAlarm, quote } from '../diagnosis.ts';
import type { Finding } from '../finding.ts';
import { find, replacing } from '../matching.ts';
import { LONGEST_WITH_EVERY_REPAIR, afterHost, type Rule, type Subject } from './rule.ts';

const chapter = 'reserved-characters#never-allowed';

/** curl's range `[1-5]`, a template's `{id}` or `{?page}`, and SQL Server's `;password={a b}`. */
const MEANT_BRACKETS =
  /\[\w{1,9}-\w{1,9}(?::\d+)?\](?!=)|(?<=[/=}])\{[?&/#+;]?[\w,.*-]{1,100}\}|\{[?&][\w,.*-]{1,100}\}|(?<=;[\w ]{1,40}=)\{[^}]{0,500}\}/g;

/** Escapes every match after the host, but not inside brackets that are some program's own syntax. */
export function escapingEdits(subject: Subject, pattern: RegExp): Edit[] {
  const edits = replacing(subject.text, afterHost(subject), pattern, encodeStrictly);
  if (subject.text.length > LONGEST_WITH_EVERY_REPAIR) return edits;
  const meant = Array.from(subject.text.matchAll(MEANT_BRACKETS), spanOf);
  return edits.filter((edit) => !meant.some((span) => covers(span, edit)));
}

/** A finding for the first match after the host, with a fix that escapes them all. */
function rawCharacters(
  subject: Subject,
  pattern: RegExp,
  describe: (quoted: string) => Pick<Finding, 'id' | 'severity' | 'title' | 'message'>,
): Finding | undefined {
  const within = afterHost(subject);
  const match = find(subject.text, within, pattern);
  if (!match) return undefined;
  const finding = { ...describe(quote(match.text)), span: bare(match), chapter };
  if (!isAlarm(finding) && subject.text.length > LONGEST_WITH_EVERY_REPAIR) return finding;
  const label =
    match.text.length > 1
      ? 'encode them'
      : `write ${match.text === ' ' ? 'a space' : quote(match.text)} as ${quote(encodeStrictly(match.text))}`;
  const edits = escapingEdits(subject, pattern);
  return edits.length > 0 ? { ...finding, fix: { label, isSure: true, edits } } : finding;
}

/** ` 200 OK`, ` (accessed…`, ` - a title`, ` status=200`, another URL, or a whole sentence. */
const OTHER_TEXT =
  /[,;.]?(?<![=&?]) +(?:[1-5]\d\d(?: |$)|[([|<"→–—-]|HTTP\/|https?:\/\/|\d+[wx](?:,|$)|[\w-]+=|(?:[^\s&/]+ ){4})[^&]*$/y;

/** Where other text follows a URL, its first space more likely ends it. */
function mayEndAtSpace(finding: Finding | undefined, { text }: Subject): Finding | undefined {
  if (!finding?.fix || !finding.span || text.length > LONGEST_WITH_EVERY_REPAIR) return finding;
  const start = finding.span.start - +/[,;]/.test(text[finding.span.start - 1]);
  OTHER_TEXT.lastIndex = start;
  if (!OTHER_TEXT.test(text)) return finding;
  return {
    ...finding,
    title: 'A raw space, or text after the URL',
    fix: { label: 'end the URL at the space', edits: [{ start, end: text.length, text: '' }] },
    alternatives: [{ ...finding.fix, isSure: false }],
  };
}

/** `${id}`, `{{name}}`, `%7Bid%7D` as a whole segment, and what JavaScript prints for an object. */
const PLACEHOLDER =
  /\$?\{\{? ?[a-z_][\w.-]{0,60} ?\}\}?|(?<=[/=])(?:\$|%24)?(?:%7B){1,2}[a-z_][\w.-]{0,60}(?:%7D){1,2}(?=[/&?]|$)|(?:\[|%5B)object(?: |%20|\+)Object(?:\]|%5D)/i;
/** Registry keys and document ids are often written in braces. */
const GUID = /^(?:\{|%7B)[\da-f-]{36}(?:\}|%7D)$/i;

export const placeholder: Rule = (subject) => {
  const match = subject.special && find(subject.text, afterHost(subject), PLACEHOLDER);
  const isData =
    match &&
    (GUID.test(match.text) ||
      subject.text.endsWith('query=', match.start) ||
      (/[\w)]$/.test(subject.text[match.start - 1]) && /^\{\w/.test(match.text)));
  return (
    match &&
    !isData && {
      id: 'placeholder',
      severity: 'warning',
      span: bare(match),
      title: 'A template was not filled in',
      message: `${quote(match.text)} looks like the place where a program should have put a value. The server receives it as written.`,
      chapter: 'choosing-an-encoder#builder',
    }
  );
};

/** A whole value or segment that is `b'…'`. */
export const PYTHON_BYTES = /(?<=[/=])b(?:'|%27)(?=[^&/]+?(?:'|%27)(?:[&/#]|$))/;

export const printedBytes: Rule = (subject) => {
  const opener = find(subject.text, afterHost(subject), PYTHON_BYTES);
  const closer =
    opener && find(subject.text, { start: opener.end, end: subject.text.length }, /(?:'|%27)(?=[&/#]|$)/);
  return (
    closer && {
      id: 'printed-bytes',
      severity: 'warning',
      span: { start: opener.start, end: closer.end },
      title: 'Python bytes were put in as text',
      message:
        "«b'…'» is how Python prints a bytes object, and the server gets the «b» and the quotes too. Call «value.decode()» first.",
      chapter: 'choosing-an-encoder#builder',
      fix: {
        label: 'remove the b and the quotes',
        edits: [opener, closer].map((span) => ({ ...bare(span), text: '' })),
      },
    }
  );
};

export const forbiddenCharacters: Rule = (subject) => {
  if (subject.protocol === 'data' || subject.protocol === 'javascript') return undefined;
  return [
    mayEndAtSpace(
      rawCharacters(subject, / /g, () => ({
        id: 'raw-space',
        severity: 'error',
        title: 'A raw space',
        message:
          'A URL cannot hold a space. Browsers escape it for you, but mail and chat programs end the link here and many HTTP clients refuse it. Call «@encode» on each value as it goes into the URL.',
      })),
      subject,
    ),
    rawCharacters(subject, /["<>]/g, (quoted) => ({
      id: 'raw-delimiter',
      severity: 'warning',
      title: 'A raw quote or angle bracket',
      message: `${quoted} is never allowed raw, because such marks enclose URLs in text and HTML. The link may end here, or break the markup around it.`,
    })),
    rawCharacters(subject, /[{}|^`[\]]|\\(?<=[?#].{0,200}\\)/g, (quoted) => ({
      id: 'raw-tolerated',
      severity: 'note',
      title: 'Tolerated, but not valid',
      message: `RFC 3986 does not allow a raw ${quoted}. Browsers accept it, but strict parsers, such as Java’s «URI» class, and some servers, such as Tomcat, may not.`,
    })),
    rawCharacters(subject, /[^\0-\x7f\p{C}\p{Z}]{1,1000}/gu, (quoted) => ({
      id: 'raw-non-ascii',
      severity: 'note',
      title: 'Raw characters outside ASCII',
      message: `A browser encodes ${quoted} as UTF-8 before sending. Many HTTP libraries do not, and fail or send other bytes.`,
    })),
  ].filter((finding) => !!finding);
};

export const dataUrl: Rule = (subject) => {
  const { text, protocol, path, fragment, tree } = subject;
  if (protocol !== 'data') return undefined;
  const common = { chapter: 'recipes#data-url' };
  if (!tree.opaque || tree.mediaType === undefined) {
    return {
      ...common,
      id: 'data-comma',
      severity: 'error',
      span: bare(path),
      title: 'No comma before the data',
      message:
        'A «data:» URL is a media type, a comma and the data. Without the comma a browser loads nothing.',
    };
  }
  const found: Finding[] = [];
  const damage =
    /;base64$/i.test(tree.mediaType) &&
    find(tree.opaque.layer.text, whole(tree.opaque.layer.text), /[^A-Za-z\d+/=\s]/u);
  if (damage) {
    found.push({
      ...common,
      id: 'bad-base64',
      severity: 'error',
      span: spanInParent(tree.opaque.layer, damage),
      title: 'The data is not Base64',
      message: `${quote(damage.text)} is not in the standard Base64 alphabet, the only one that a «data:» URL takes, so a browser loads nothing.`,
    });
  }
  // After a whole document, a plain name is a real fragment: an SVG view, a page of a PDF.
  const isMeant = /(?:>|%3e)$|;base64,/i.test(path.text) && /^[\w=&.,()-]*$/.test(fragment?.text ?? '');
  if (fragment && !isMeant) {
    const rest = { start: fragment.start - 1, end: fragment.end };
    found.push({
      ...common,
      id: 'hash-in-data',
      severity: 'error',
      span: { start: rest.start, end: fragment.start },
      title: 'A # cuts the data short',
      message: '«#» starts the fragment even in a «data:» URL, so the data ends here. Write it as «%23».',
      fix: { label: 'write it as %23', isSure: true, edits: replacing(text, rest, /#/g, encodeStrictly) },
    });
  }
  const raw = rawCharacters(subject, /[ "<>{}|^`\\]/g, () => ({
    id: 'raw-in-data',
    severity: 'note',
    title: 'Raw characters in the data',
    message:
      'Browsers accept raw spaces, quotes and brackets in a «data:» URL. Stricter parsers and the CSS or HTML around it may not.',
  }));
  if (raw) found.push({ ...raw, ...common, fix: raw.fix && { ...raw.fix, label: 'escape them' } });
  return found;
};
