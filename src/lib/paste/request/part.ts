import { layerOf, spanInInput, type Layer } from '../layer.ts';
import { openValues, type Opened } from '../tree.ts';
import type { Contents, FieldList } from '../url-tree.ts';
import { covers, type Span } from '../../base/span.ts';
import type { Spelling } from '../spellings/spellers.ts';
import type { Parameter } from './parameters.ts';

/** A piece of a request, read by its own rules. The first of `opened` is what it holds. */
export interface RequestPart extends Opened {
  /** `query` is a form that curl adds to the URL. `json`, `multipart` and `other` are not percent-encoded. */
  kind:
    'url' | 'cookies' | 'parameters' | 'form' | 'query' | 'encoded-by-curl' | 'multipart' | 'json' | 'other';
  /** A header's name, or `the body`. */
  name: string;
  layer: Layer;
  /** Of cookies, a Content-Disposition or a link, in the layer's text. */
  parameters?: Parameter[];
  /** It is no form, though its Content-Type says so. */
  isLabelledForm?: boolean;
}

export const partOf = (
  kind: RequestPart['kind'],
  name: string,
  layer: Layer,
  contents: Contents,
): RequestPart => ({
  kind,
  name,
  layer,
  ...openValues(contents, layer.text.length),
});

export type Field = FieldList['fields'][number];

/** `name` is a label, or where the name lies in the parent's text. */
export function fieldOf(
  name: string | Span,
  parent: Layer,
  span: Span,
  spelling: Spelling = 'verbatim',
): Field {
  const value = { layer: layerOf(parent, span, spelling) };
  if (typeof name === 'string') return { name, value };
  const key = layerOf(parent, name, 'verbatim');
  return { name: key.text, key, value };
}

export const listOf = (fields: Field[]): FieldList => ({ kind: 'value', fields });

/** The word of a command that a layer lies in, or else the layer's own stretch of the input. */
export const outermostOf = (layer: Layer): Layer =>
  layer.parent?.parent ? outermostOf(layer.parent) : layer;

/** A body that is not percent-encoded may still hold links. */
export const isPlainBody = ({ kind }: RequestPart): boolean => kind === 'json' || kind === 'other';

/** `span` is a stretch of the input. */
export const isInPlainBody = (span: Span, parts: readonly RequestPart[]): boolean =>
  parts.some((part) => isPlainBody(part) && covers(spanInInput(part.layer), span));
