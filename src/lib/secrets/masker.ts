import { joinSpans, sliceOf, spansIn, whole, type Span } from '../base/span.ts';

import { spanInChild, spanInParent, type Layer } from '../paste/layer.ts';
import { MASK, drawMasked } from './mask.ts';
import { isStandIn, type Secret } from './secret.ts';
import { SHARED, inLowerCase, spellingsOf, type Spellings } from './spellings.ts';

const isBase64 = ({ spelling }: Layer): boolean => spelling === 'base64' || spelling === 'claims';

/** Hides the secrets of one paste in everything that is shown of it. With no secrets, it changes nothing. */
export class Masker {
  /** In the input: in order, and apart. */
  readonly hidden: Span[];
  readonly #secrets: Secret[];
  /** The secrets inside each layer of Base64. */
  readonly #own = new Map<Layer, Span[]>();
  readonly #inLayer = new Map<Layer, Span[]>();
  #spellings?: Spellings | 'too many';

  constructor(secrets: readonly Secret[]) {
    // What was not searched is still the reader's own text, and a stand-in has nothing to hide.
    this.#secrets = secrets.filter(({ kind, value }) => kind !== 'unsearched' && !isStandIn(value));
    this.hidden = joinSpans(this.#secrets.map(({ inInput }) => inInput));
    for (const secret of this.#secrets) {
      for (let { layer, span } = secret; layer.parent; layer = layer.parent) {
        if (isBase64(layer) && !this.#own.get(layer)?.push(span)) this.#own.set(layer, [span]);
        span = spanInParent(layer, span);
      }
    }
  }

  /** What is hidden of a layer's text. */
  hiddenIn(layer: Layer): Span[] {
    if (!layer.parent || this.hidden.length === 0) return this.hidden;
    let spans = this.#inLayer.get(layer);
    if (spans) return spans;
    const outer = spansIn(this.hiddenIn(layer.parent), layer);
    if (outer.length === 0) return outer;
    // Base64 is hidden whole in its parent for any secret inside it, and a JWT for its signature.
    const own = this.#own.get(layer);
    spans = joinSpans(
      own ?? (layer.spelling === 'claims' ? [] : outer.map((span) => spanInChild(layer, span))),
    );
    this.#inLayer.set(layer, spans);
    return spans;
  }

  /** A layer's text, or a stretch of it. */
  text(layer: Layer, within: Span = whole(layer.text)): string {
    const hidden = this.hiddenIn(layer);
    return hidden.length ? drawMasked(layer.text, within, hidden).text : sliceOf(layer.text, within);
  }

  /** A layer as its parent spells it. */
  raw(layer: Layer): string {
    return layer.parent ? this.text(layer.parent, layer) : this.text(layer);
  }

  /** A short text that was made from the input, such as a quote in a message. It has no spans to go by. */
  derived(text: string): string {
    if (this.hidden.length === 0) return text;

    // A lone character or escape is a message's own wording: "write «@» as «%40»".
    if (/^(?:[^a-z\d]?|%[\dA-F]{2})$/i.test(text)) return text;
    const spellings = (this.#spellings ??= spellingsOf(this.#secrets) ?? 'too many');
    const lowerCase = inLowerCase(text);
    if (spellings === 'too many' || spellings.hold(lowerCase)) return MASK;
    const spans: Span[] = [];
    for (let start = 0; start + SHARED <= text.length; start++)
      if (spellings.hold(lowerCase.slice(start, start + SHARED))) spans.push({ start, end: start + SHARED });
    for (const short of spellings.short) {
      for (let start = lowerCase.indexOf(short); start >= 0; start = lowerCase.indexOf(short, start + 1)) {
        const end = start + short.length;
        const isInAWord =
          /(?<!%[\da-f]?)[a-z\d]$/.test(lowerCase.slice(Math.max(0, start - 3), start)) ||
          /[a-z\d]/.test(lowerCase[end] ?? '');
        if (!isInAWord || short.length > 3) spans.push({ start, end });
      }
    }
    return drawMasked(text, whole(text), joinSpans(spans)).text;
  }
}

export const NO_MASKS = new Masker([]);
