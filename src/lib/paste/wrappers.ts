import { shifted, type Span } from '../base/span.ts';
import { splitUrl } from '../url/split.ts';
import { layerOf } from './layer.ts';
import type { Spelling } from './spellings/spellers.ts';
import type { UrlTree, Value, Wrapped } from './url-tree.ts';

/** A wrapper is recognised by its shape. Its host only gives it a name. */
const VENDORS: readonly [host: RegExp, name: string][] = [
  [/\.safelinks\.protection\.(?:outlook\.com|office365\.us)$/, 'Outlook Safe Links'],
  [/^urldefense(?:\.proofpoint)?\.(?:com|us)$/, 'Proofpoint URL Defense'],
  [/^secure-web\.cisco\.com$/, 'Cisco Secure Email'],
  [/\.trendmicro\.(?:com|eu)$/, 'Trend Micro'],
  [/^linkprotect\.cudasvc\.com$/, 'Barracuda'],
  [/\.protection\.sophos\.com$/, 'Sophos'],
  [/\.awstrack\.me$/, 'Amazon SES'],
  [/^(?:www\.)?google\.(?:com|(?:com?\.)?[a-z]{2})$/, 'Google'],
  [/^(?:www\.)?youtube\.com$/, 'YouTube'],
  [/^lm?\.facebook\.com$/, 'Facebook'],
  [/^(?:www\.)?linkedin\.com$/, 'LinkedIn'],
  [/^(?:www\.)?bing\.com$/, 'Bing'],
  [/^r\.search\.yahoo\.com$/, 'Yahoo'],
  [/^duckduckgo\.com$/, 'DuckDuckGo'],
];

const WEB_URL = /^https?:\/\/./i;
const TARGET_KEY = /^(?:url|u|q|a|to|uddg|target|dest(?:ination)?|link|redirect)$/i;
/** `/`, `/url`, `/l.php`, Bing's `/ck/a`, Trend Micro's `/clicktime/v1/query`. */
const FORWARDING_PATH =
  /(?:^\/?|\/(?:url|l|ck\/a|go|out|away|leave|link(?:filter)?|click|redir(?:ect)?|clicktime\/v\d\/query)(?:\.php|\/)?)$/i;

/** How `http` begins in the spellings that some wrappers put under percent-encoding, and what comes before it. */
const SPELLED_TARGETS: readonly [beginning: RegExp, spelling: Spelling][] = [
  [/^(?=https?-3A__)/, 'proofpoint-v2'],
  [/^(?:a1)?(?=aHR0c)/, 'base64'],
];

/** Wrappers that write the target in the path. The pattern's group is the target. */
const TARGETS_IN_PATH: readonly [path: RegExp, spelling: Spelling][] = [
  // Proofpoint, version 3: /v3/__URL__;list!!…$
  [/^\/v3\/__(https?:.+?__;[\w-]*)(?:!|%21|$)/d, 'proofpoint-v3'],
  // Cisco: /token/URL
  [/^\/1[\w-]{6}[\w-]*\/(https?%3A%2F%2F[^/?#]+)$/di, 'component'],
  // Amazon SES: /L0/URL/1/…
  [/^\/C?L0\/(https?:%2F%2F[^/?#]+)\/\d+\//di, 'component'],
  // Yahoo: /…/RU=URL/RK=2/…
  [/\/RU=(https?%3A%2F%2F[^/?#]+)\/R[KS]=/di, 'component'],
];
const LONGEST_PATH = 20_000;

/** Where a target is written in a text that begins with the path. */
export function targetInPathText(text: string): (Span & { spelling: Spelling }) | undefined {
  for (const [pattern, spelling] of text.includes('http') ? TARGETS_IN_PATH : []) {
    const [start, end] = pattern.exec(text)?.indices?.[1] ?? [];
    if (start && end) return { start, end, spelling };
  }
  return undefined;
}

function targetInPath({ layer, split: { path } }: UrlTree): Value | undefined {
  const target = targetInPathText(layer.text.slice(path.start, path.start + LONGEST_PATH));
  return target && { layer: layerOf(layer, shifted(target, path.start), target.spelling) };
}

/** The value itself, or the target that is spelled inside it. */
function targetIn(value: Value): Value {
  const { text } = value.layer;
  for (const [beginning, spelling] of SPELLED_TARGETS) {
    const start = beginning.exec(text)?.[0].length;
    if (start !== undefined) return { layer: layerOf(value.layer, { start, end: text.length }, spelling) };
  }
  return value;
}

/** The target of a link that only forwards to another site. */
export function wrappedIn(tree: UrlTree): Wrapped | undefined {
  const host = tree.split.host?.text.toLowerCase() ?? '';
  const vendor = VENDORS.find(([pattern]) => pattern.test(host.slice(-100)))?.[1];
  const inPath = targetInPath(tree);
  if (inPath) return { target: inPath, vendor };
  if (!FORWARDING_PATH.test(tree.split.path.text.slice(-100)) && !host.includes('safelinks'))
    return undefined;
  for (const { key, value } of tree.pairs) {
    const target = value && TARGET_KEY.test(key.text) && targetIn(value);
    if (!target || !WEB_URL.test(target.layer.text) || splitUrl(target.layer.text).host?.text === host)
      continue;
    const kind = target.layer.spelling === 'base64' ? 'base64' : 'wrapper';
    if (target !== value) value.contents = { kind, fields: [{ name: 'text', value: target }] };
    return { target, key: key.text, vendor };
  }
  return undefined;
}
