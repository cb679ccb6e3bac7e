import type { Mark } from '../../base/excerpt.ts';
import { overlaps, type Span } from '../../base/span.ts';
import { isAlarm, quote, summarise } from '../../diagnose/diagnosis.ts';
import type { Diagnosis } from '../../diagnose/finding.ts';
import { pasteFindings } from '../../diagnose/paste-findings.ts';
import { spanInChild, type Layer } from '../../paste/layer.ts';
import { hasSurroundings } from '../../paste/locate.ts';
import { hasMoreUrls } from '../../paste/more-urls.ts';
import { fromParsable } from '../../secrets/mask.ts';
import type { Analysis } from './analysis.ts';
import { drawPieces, type DrawnPiece } from './anatomy.ts';
import { assumptionsOf } from './assumptions.ts';
import { hasSureRepair } from './fix-all.ts';
import { verdictOf, type UrlVerdict } from './verdict.ts';

/** What is wrong with a paste. Plain data, so that it can cross from a worker. All but `source` and the edits is masked. */
export interface Summary {
  verdict: UrlVerdict;
  /** Sentences, with «data» marked as in a finding. */
  assumptions: string[];
  /** False for a cookie or another header without a URL. */
  isAboutUrl: boolean;
  /** There is a URL or another part of a request to show. */
  hasParts: boolean;
  isRelative: boolean;
  anatomy: DrawnPiece[];
  diagnosis: Diagnosis;
  hasSureRepairs: boolean;
  /** The audit would read more of this paste. */
  hasSeveralUrls: boolean;
  hasSecrets: boolean;
  /** A link would leave out the text around the URL. */
  hasSurroundings: boolean;
  /** Never drawn: it is what is copied. */
  source: { url: string };
}

/** Where the errors and warnings lie in the URL's own text. */
function marksIn(url: Layer, { findings }: Diagnosis): Mark[] {
  const carryIn = (layer: Layer, span: Span): Span | undefined => {
    const outer = layer.parent && carryIn(layer.parent, span);
    return layer.parent ? outer && (overlaps(outer, layer) ? spanInChild(layer, outer) : undefined) : span;
  };
  const marks = findings.filter(isAlarm).flatMap(({ span, severity }) => {
    const inUrl = span && carryIn(url, span);
    return inUrl ? { ...inUrl, hue: severity } : [];
  });
  return marks.sort((a, b) => a.start - b.start);
}

/** Throws `NotLoaded` while data loads. */
export function summaryOf(analysis: Analysis): Summary {
  const { pasted, paste, parts, secrets, hasSecrets, masker, real } = analysis;
  const { layer, split, opening } = paste.tree;
  const findings = pasteFindings(analysis, { resolved: real.resolved, secrets });
  const diagnosis = summarise(pasted.input.text, findings, { masker });
  const href = real.href && analysis.masked().href;
  const aboutBase =
    real.problem ?? (href && `Against the base, it resolves to ${quote(fromParsable(href))}.`);
  const isAboutUrl = !!(layer.text || real.href);
  return {
    verdict: verdictOf(diagnosis, findings, paste),
    assumptions: assumptionsOf(paste, masker, aboutBase),
    isAboutUrl,
    hasParts: isAboutUrl || parts.length > 0,
    isRelative: !!layer.text && !split.scheme && opening === 'url',
    anatomy: drawPieces(layer.text, split.pieces, marksIn(layer, diagnosis), masker.hiddenIn(layer)),
    diagnosis,
    hasSureRepairs: findings.some(hasSureRepair),
    hasSeveralUrls: hasMoreUrls(pasted),
    hasSecrets,
    hasSurroundings: hasSurroundings(paste.located),
    source: { url: layer.text },
  };
}
