import { decode } from '../../codec/decode.ts';
import { examine, type Examined } from '../../diagnose/paste-findings.ts';
import { charsetGuesser } from '../../diagnose/text/bytes.ts';
import { inputLayer } from '../../paste/layer.ts';
import { readPaste, type Paste } from '../../paste/paste.ts';
import type { RequestPart } from '../../paste/request/part.ts';
import { SHOWN_AROUND, findSecrets } from '../../secrets/find.ts';
import { toParsable } from '../../secrets/mask.ts';
import { Masker, NO_MASKS } from '../../secrets/masker.ts';
import type { Secret } from '../../secrets/secret.ts';
import { resolve, type Resolved } from '../../url/resolve.ts';
import { splitUrl } from '../../url/split.ts';
import { LONGEST_FOR_STANDARD, standardReading } from '../../url/standard.ts';

export interface InspectRequest {
  input: string;
  /** What a relative reference is resolved against; may be empty. */
  base: string;
  showSecrets: boolean;
}

/** What a browser makes of the URL. */
interface BrowserReading {
  resolved: Resolved;
  /** The URL against its base, or else why that was of no use. */
  href?: string;
  problem?: string;
}

/** A paste, read and searched for secrets. The summary and the details are both made from it. */
export interface Analysis extends Examined {
  /** As it was read, even if it has no URL. */
  pasted: Paste;
  base: string;
  /** The request's parts, other than the one that holds the URL. */
  parts: RequestPart[];
  secrets: Secret[];
  hasSecrets: boolean;
  masker: Masker;
  real: BrowserReading;
  /** The URL and the base as they may be shown, and how those read. */
  masked(): BrowserReading & { url: string; base: string; isMasked: boolean };
}

/** The URL as a browser resolves it, or why the base was of no use. */
function againstBase(text: string, base: string): Omit<BrowserReading, 'resolved'> {
  if (text.length + base.length > LONGEST_FOR_STANDARD)
    return { problem: 'This is too long to resolve against a base.' };
  const href = standardReading(text, base).properties?.href;
  if (href !== undefined) return { href };
  return {
    problem: standardReading(base).properties
      ? 'This does not resolve against that base.'
      : 'The base is not an absolute URL, so it is not used.',
  };
}

/** Data that a rule asks for halfway starts the work over, which a long paste is spared where its beginning tells. */
function loadAhead(input: string): void {
  if (input.length > 20_000 && decode(input.slice(0, 2000)).faultCounts['invalid-bytes'])
    charsetGuesser.need();
}

/** Throws `NotLoaded` while data loads. */
export function analyse({ input, base: typedBase, showSecrets }: InspectRequest): Analysis {
  loadAhead(input);
  const base = typedBase.trim();
  const pasted = readPaste(input, { hasBase: !!base });
  const { paste, about } = examine(pasted);
  const { tree, located, request } = paste;
  const { layer, split } = tree;

  const pastes = [request ? pasted : paste, ...(base ? [readPaste(base)] : [])];
  const [secrets, baseSecrets = []] = findSecrets(pastes, { reach: SHOWN_AROUND });
  const maskers = [new Masker(secrets), new Masker(baseSecrets)];
  const [masker, baseMasker] = showSecrets ? [NO_MASKS, NO_MASKS] : maskers;

  const usesBase = !!base && !/^[^/?#]*:\/\//.test(layer.text.slice(0, 100));
  const keepsDots =
    located.source === 'request' ||
    !!located.parsedCommand?.arguments.some(({ name }) => name === '--path-as-is');
  const read = (url: string, against: string): BrowserReading => {
    const viaBase = usesBase ? againstBase(url, against) : {};
    const own = viaBase.href
      ? splitUrl(viaBase.href)
      : url === layer.text
        ? split
        : splitUrl(url, tree.opening);
    return { ...viaBase, resolved: resolve(own, { keepsDots }) };
  };
  const real = read(layer.text, base);
  return {
    pasted,
    paste,
    about,
    base,
    parts: request?.parts.filter((part) => part.layer !== located.layer) ?? [],
    secrets,
    hasSecrets: maskers.some(({ hidden }) => hidden.length > 0),
    masker,
    real,
    masked() {
      const shown = { url: masker.text(layer), base: baseMasker.text(inputLayer(base)) };
      const isMasked = shown.url !== layer.text || shown.base !== base;
      return {
        ...shown,
        isMasked,
        ...(isMasked ? read(toParsable(shown.url), toParsable(shown.base)) : real),
      };
    },
  };
}
