import type { Span } from '../../base/span.ts';
import { signatureOf } from '../../diagnose/url/risk.ts';
import { disagreementOn } from '../../diagnose/url/servers.ts';
import type { CountedBody } from '../../paste/request/message.ts';
import { isUrlTree } from '../../paste/url-tree.ts';
import { fromParsable } from '../../secrets/mask.ts';
import { meantUserinfo } from '../../url/userinfo.ts';
import type { Analysis } from './analysis.ts';
import { samlDocuments, signedDocuments, type Document } from './documents.ts';
import { groupsOf, type Group } from './groups.ts';
import { partsAsJson } from './json.ts';
import { wireOf, type Wire } from './wire.ts';

/** What a paste is made of. Plain data too. All but `source`, and the layers, is masked. */
export interface Details {
  groups: Group[];
  documents: Document[];
  json: string;
  wire?: Wire;
  /** Which products reject or change the path that is sent, if any do. */
  onServers?: string;
  /** A parser takes part of a masked password for other parts, so what it reads and sends is not shown. */
  withholdsReading: boolean;
  /** The parameter that looks like a signature. */
  signedBy?: string;
  query?: string;
  /** Some frameworks read a key such as `a[b]` as a nested value. */
  hasBracketedKey: boolean;
  /** The URL with any assumed scheme before it, and its base. */
  shown: { url: string; base: string };
  /** Never drawn: it is what is copied, edited and parsed. */
  source: { url: string; assumedPrefix: string; request?: string; hidden: Span[]; counted?: CountedBody };
}

/** Throws `NotLoaded` while data loads. */
export function detailsOf(analysis: Analysis): Details {
  const { paste, base, parts, masker, real } = analysis;
  const { tree, located, request } = paste;
  const { layer, split } = tree;
  const masked = analysis.masked();
  const meant = meantUserinfo(layer.text, split);
  const withholdsReading = masked.isMasked && !!meant && meant.password?.end !== split.password?.end;
  const assumedPrefix =
    base || split.scheme || !split.host ? '' : tree.opening === 'host' ? 'https://' : 'https:';
  const method = /^[A-Z]{3,10}$/.exec(request?.method ?? located.method ?? '')?.[0];
  // The URL alone is not what is sent where curl adds to it.
  const wire = parts.some(({ name }) => name === 'the query')
    ? undefined
    : wireOf(real.resolved, located.hostHeader, method);
  const drawnUrl = real.href ? masked.resolved : real.resolved;
  const shownRequest =
    !withholdsReading &&
    wireOf(masked.resolved, located.hostHeader && masker.derived(located.hostHeader), method)?.request;
  const signature = paste.opened
    .filter(isUrlTree)
    .map(signatureOf)
    .find((pair) => pair);

  return {
    groups: groupsOf(layer.text || real.href ? tree : undefined, drawnUrl, masker, parts),
    documents: [
      ...samlDocuments(paste, masker),
      ...(withholdsReading ? [] : signedDocuments(paste, real.resolved, masked.resolved, masker)),
    ],
    json: layer.text || parts.length > 0 ? partsAsJson(tree, drawnUrl, masker, parts) : '',
    wire: wire && shownRequest ? { ...wire, request: fromParsable(shownRequest) } : undefined,
    onServers: wire && shownRequest ? disagreementOn(real.resolved.path) || undefined : undefined,
    withholdsReading,
    signedBy: signature && masker.text(signature.key),
    query: tree.pairs.length > 0 && split.query ? masker.text(layer, split.query) : undefined,
    hasBracketedKey: tree.pairs.some(({ key }) => key.text.includes('[')),
    shown: { url: assumedPrefix + masked.url, base: masked.base },
    source: {
      url: layer.text,
      assumedPrefix,
      request: wire?.request,
      hidden: masker.hidden,
      counted: request?.counted,
    },
  };
}
