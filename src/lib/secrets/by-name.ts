import { matchesIn } from '../base/matches.ts';
import { shifted, sliceOf, spanOf, type Span } from '../base/span.ts';
import { decodeComponent } from '../codec/profile.ts';
import { KEY } from '../url/shape.ts';
import { NAME_STEM, kindOfName, kindOfValue } from './names.ts';
import type { Sighting } from './secret.ts';

const STEMS = new RegExp(NAME_STEM, 'gi');
/** The name that a place lies in: its beginning, and then all of it. */
const NAME_AROUND = /(?<=(?<![\w.%[\]-])([\w.%[\]-]*))[\w.%[\]-]*/y;
/** A name and what ties it to its value: `a=`, `"a": `, `\"a\":`, `a: `, `--a ` or `<a>`. */
const NAME_AND_TIE = /([\w.%[\]-]{2,80})(\\*["']\s?(?::|=>)[\s+]*| ?= ?|:(?!\/\/) ?|>| (?=\S))/y;

/** A password that was never encoded may hold `#`, `;` and `&`, so it runs to the next `&key=` or `;key=`. */
const NEXT_PAIR = String.raw`[&;]${KEY}=|&$`;
const ENDS = {
  passwordInUrl: new RegExp(String.raw`${NEXT_PAIR}|\n|$`, 'g'),
  tokenInUrl: new RegExp(String.raw`;${KEY}=|[&#\n]|$`, 'g'),
  /** `;jsessionid=…` in a path. */
  pathParameter: /[;?#&\n]|$/g,
  /** A blank, or the quote that closes a word of a command. */
  word: new RegExp(String.raw`${NEXT_PAIR}|;?\s|["'](?![\w%])|$`, 'g'),
  line: new RegExp(String.raw`${NEXT_PAIR}|[\r\n]|$`, 'g'),
  header: /[\r\n]|\\*["'](?=[\s,}]|$)|$/g,
  literal: /[\s,}\]]|$/g,
  element: /<|$/g,
};

function upTo(text: string, start: number, end: RegExp): Span {
  end.lastIndex = start;
  return { start, end: end.exec(text)?.index ?? text.length };
}

/** The inside of the quotes that open at `start`, if any do. In JSON inside JSON, they are `\"`. */
function quotedAt(text: string, start: number): Span | undefined {
  const [opener] = /^\\{0,7}["']/.exec(text.slice(start, start + 8)) ?? [];
  if (!opener) return undefined;
  const closer = new RegExp(`(?<!\\\\)(?:\\\\\\\\)?${opener.replaceAll('\\', '\\\\')}|\\n|$`, 'g');
  return upTo(text, start + opener.length, closer);
}

/** `Bearer `, which stays. */
const AUTH_SCHEME = /^(?:basic|bearer|token|digest|negotiate|ntlm)[ +]/i;

function valueAfter(
  text: string,
  { 1: name, 2: tie, index, 0: match }: RegExpExecArray,
  isUrl: boolean,
): Span | undefined {
  const start = index + match.length;
  const before = text.slice(Math.max(0, index - 20), index);
  const opensLine = /(?:^|\n)[ \t]*(?:export |- )?$/.test(before);
  if (tie === '>') return before.endsWith('<') ? upTo(text, start, ENDS.element) : undefined;
  if (tie === '=' && isUrl && before.endsWith(';') && /sessionid$/i.test(name))
    return upTo(text, start, ENDS.pathParameter);
  if (tie.includes('=') && isUrl && !/^\\*["']/.test(tie))
    return upTo(text, start, kindOfName(name) === 'password' ? ENDS.passwordInUrl : ENDS.tokenInUrl);
  const quoted = quotedAt(text, start);
  if (quoted) return quoted;
  if (/["']/.test(tie)) return /[[{]/.test(text[start]) ? undefined : upTo(text, start, ENDS.literal);
  if (tie[0] !== ':') return upTo(text, start, opensLine && tie !== ' ' ? ENDS.line : ENDS.word);
  // Without a space, `token:abc` is a header only where one can begin.
  return tie === ': ' || opensLine || /["']$/.test(before) ? upTo(text, start, ENDS.header) : undefined;
}

/** The names that may be a secret's, each with its tie. */
function namesIn(text: string): RegExpExecArray[] {
  const names: RegExpExecArray[] = [];
  STEMS.lastIndex = 0;
  for (let stem; (stem = STEMS.exec(text));) {
    NAME_AROUND.lastIndex = stem.index;
    NAME_AND_TIE.lastIndex = stem.index - (NAME_AROUND.exec(text)?.[1].length ?? 0);
    STEMS.lastIndex = NAME_AROUND.lastIndex;
    const match = NAME_AND_TIE.exec(text);
    if (match && (match[2] !== ' ' || match[1].startsWith('--'))) names.push(match);
  }
  return names;
}

function named(text: string, isUrl: boolean): Sighting[] {
  const found: Sighting[] = [];
  let coveredTo = 0;
  for (const match of namesIn(text)) {
    const name = match[1];
    const nameKind = match.index >= coveredTo && kindOfName(name);
    const span = nameKind && valueAfter(text, match, isUrl);
    if (!span) continue;
    const value = sliceOf(text, span);
    const kind = kindOfValue(nameKind, value.replace(/[&#].*/s, '') || value);
    if (!kind) continue;
    coveredTo = span.end;
    const start = span.start + (AUTH_SCHEME.exec(value)?.[0].length ?? 0);
    found.push({ kind, name: decodeComponent(name), start, end: span.end });
  }
  return found;
}

/** `Cookie: a=1; b=2`, `"cookie": "a=1"` and curl's `-b 'a=1'`. Any cookie may be the session. */
const COOKIES =
  /(?:cookie\\*"?: ?\\*"?|(?:\s-b|--cookie)[ =]\$?\^?["']?)((?:(?!["'](?:[\s,}]|$)| -)[^\r\n]){1,20000})/dgi;
const COOKIE = /(?:^|; ?)(?!(?:path|domain|expires|max-age|samesite)=)([^=;\s]+)=([^;]+)/dgi;

function cookies(text: string): Sighting[] {
  return matchesIn(text, COOKIES).flatMap((header) =>
    matchesIn(header[1], COOKIE).map(({ 1: name, indices }): Sighting => {
      const [start, end] = indices?.[2] ?? [0, 0];
      return shifted({ kind: 'token', name, start, end }, header.indices?.[1]?.[0] ?? 0);
    }),
  );
}

const FIELD_TAG = /<(?:input|meta)\s[^<>]{1,2000}/gi;
const ATTRIBUTE = /([\w-]+)=(?:\\?"([^"]*?)\\?"|'([^']*)'|([^\s"']+))/dg;

/** `<input name="csrf_token" value="…">`, where one attribute says what another holds. */
function formFields(text: string): Sighting[] {
  return matchesIn(text, FIELD_TAG).flatMap(({ 0: tag, index }) => {
    const attributes = matchesIn(tag, ATTRIBUTE).map(({ 1: key, indices }) => {
      const [start, end] = indices?.findLast((group) => group) ?? [0, 0];
      return { key: key.toLowerCase(), start, end };
    });
    const value = attributes.find(({ key }) => key === 'value' || key === 'content');
    const names = attributes
      .filter(({ key }) => /^(?:name|id|type)$/.test(key))
      .map((span) => sliceOf(tag, span));
    const name = names.find(kindOfName);
    const nameKind = name && kindOfName(name);
    const kind = value && nameKind && kindOfValue(nameKind, sliceOf(tag, value));
    return kind ? { kind, name, start: index + value.start, end: index + value.end } : [];
  });
}

/** Each pattern's last group is a password, known by its place. */
const PLACES: readonly RegExp[] = [
  // curl -u ana:pw, --user 'ana:p w', --proxy-user=ana:pw
  /\s(?:-[a-z]{0,5}u ?|--(?:proxy-)?user[ =])(?:(['"])[^\s:]{0,200}:((?:(?!\1).){1,500})|[^\s:]{0,200}:(?!\/\/)(\S+))/gi,
  // curl --oauth2-bearer abc
  /--oauth2-bearer[ =]['"]?([^\s'"]+)/g,
  // mysql -ppw
  /\bmysql\w* [^\n]{0,200}?(?<= )-p['"]?([^\s'"]+)/g,
  // sqlplus ana/pw@db
  /\b(?:sqlplus|sqlldr|rman|(?:imp|exp)dp)\b[^\n/]{1,100}\/([^\n]{1,200})(?=@)/g,
  // proxy.example:8080:ana:pw, and db:5432:shop:ana:pw in a .pgpass
  /(?<!\S)[\w.*-]{1,100}:\d{2,5}:(?:[\w.*@-]{1,100}:){1,2}(\S+)/g,
  // ana:pw@db:5432 and root:pw@tcp(db), with no scheme; from:ana@a.example is a search term
  /(?<![^\s'"\ufeff])[\w.@\\-]{1,100}:(?![/\\]{2})([^\s=]{1,200})(?=@[\w.-]+(?::\d|[/(]))/g,
  // ana:pw@db.example on a line of its own; but not mailto:ana@…
  /\n(?!(?:mailto|sips?|xmpp|acct):)[\w.@\\-]{1,100}:(?![/\\]{2})([^\s=]{1,200})(?=@[\w[])/g,
];

/** The same, for texts that pass for a URL too. */
const PLACES_IN_A_URL: readonly RegExp[] = [
  // jdbc:oracle:thin:ana/pw@//db
  /\bjdbc:oracle:\w+:[^\s/@]{1,100}\/([^\n]{1,200})(?=@)/gi,
  // WIFI:T:WPA;S:home;P:pw;; in a QR code
  /\bWIFI:(?:[^\n]{0,300}?;)?P:((?:\\.|[^;\n])+)/g,
  // u=ana&p=pw
  /\b(?:u|usr|user(?:name)?|login)=[^&\s]{1,200}&p=(?!\d{1,3}(?:&|$))((?:(?!["'](?:\s|$))[^&\s])+)/gi,
];

const EVERY_PLACE = [...PLACES_IN_A_URL, ...PLACES];
/** Each place, list of cookies and form field has one of these. */
const SIGN_OF_A_PLACE = /[:@<]|&p=|\s-|--/i;

/** The secrets of one text that a name or a place gives away. `isUrl` says that the text is one URL. */
export function secretsByName(text: string, isUrl: boolean): Sighting[] {
  if (!SIGN_OF_A_PLACE.test(text)) return named(text, isUrl);
  const found = named(text, isUrl).concat(isUrl ? [] : cookies(text).concat(formFields(text)));
  for (const pattern of isUrl ? PLACES_IN_A_URL : EVERY_PLACE) {
    for (const match of matchesIn(text, pattern)) {
      const { end } = spanOf(match);
      found.push({ kind: 'password', start: end - (match.findLast((group) => group)?.length ?? 0), end });
    }
  }
  return found;
}
