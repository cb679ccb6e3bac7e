import { counted } from '../base/notation.ts';
import { decode } from '../codec/decode.ts';
import { encode } from '../codec/encode.ts';
import { ENCODE_URI, FORM, decodeComponent, encodeComponent } from '../codec/profile.ts';
import { upToDelimiter } from './read-url.ts';

export type StageId = 'code' | 'client' | 'redirect' | 'proxy' | 'framework' | 'handler';

export interface Stage {
  id: StageId;
  name: string;
  does: string;
  /** What it adds to the number of layers. */
  layers: 1 | -1;
  /** Returns nothing where the real function throws. */
  apply(text: string): string | undefined;
}

/** What a query value may meet between two programs, in the order in which it would. */
export const STAGES: readonly Stage[] = [
  { id: 'code', name: 'Your code', does: 'encodes the value', layers: 1, apply: encodeComponent },
  {
    id: 'client',
    name: 'HTTP client',
    does: 'encodes each parameter',
    layers: 1,
    apply: (text) => encode(text, FORM).output,
  },
  {
    id: 'redirect',
    name: 'Redirect',
    does: 'runs encodeURI on the URL',
    layers: 1,
    apply: (text) => encode(text, ENCODE_URI).output,
  },
  { id: 'proxy', name: 'Proxy', does: 'decodes the whole URL', layers: -1, apply: decodeComponent },
  {
    id: 'framework',
    name: 'Framework',
    does: 'splits the query, then decodes',
    layers: -1,
    apply: (text) => decode(upToDelimiter(text), FORM, { policy: 'browser' }).output,
  },
  {
    id: 'handler',
    name: 'Your handler',
    does: 'calls decodeURIComponent',
    layers: -1,
    apply(text: string): string | undefined {
      const { output, faultCount } = decode(text);
      return faultCount ? undefined : output;
    },
  },
];

export interface Step {
  /** Absent once a stage has thrown. */
  text?: string;
  /** Encodes so far, less decodes. */
  depth: number;
}

export interface Journey {
  /** By stage, for those that are switched on. */
  steps: Partial<Record<StageId, Step>>;
  verdict: { is: 'ok' | 'warning' | 'error'; title: string; why: string };
}

/** What would damage another value on this route. Nothing does if one encoder meets a decoder that undoes it. */
function riskIn(stages: readonly Stage[], depth: number): string | undefined {
  if (depth !== 0 || stages.length === 0) return 'Try a value with % & + and a space.';
  const [encoder, decoder] = stages.map(({ id }) => id);
  if (encoder === 'redirect')
    return 'encodeURI does not encode & or #, so a query parser cuts a value there.';
  if (encoder === 'client' && decoder !== 'framework') {
    return 'The client writes a space as +, and this decoder does not change it back. Try a value with a space.';
  }
  return undefined;
}

function judge(value: string, { text, depth }: Step, stages: readonly Stage[]): Journey['verdict'] {
  const encodes = stages.filter(({ layers }) => layers > 0).length;
  const tally = `${counted(encodes, 'encode')}, ${counted(encodes - depth, 'decode')}`;
  const has = (id: StageId): boolean => stages.some((stage) => stage.id === id);
  if (text === undefined) {
    return {
      is: 'error',
      title: 'URIError',
      why: `${tally}: the last decode found a % that was part of the value.`,
    };
  }
  if (text !== value) {
    let cause = 'the encoder and the decoder follow different rules';
    if (depth > 0) cause = `${counted(depth, 'layer is', 'layers are')} still on the value`;
    else if (has('proxy') && has('framework')) cause = 'it was decoded before the query was split';
    else if (depth < 0) cause = 'part of the value was read as URL syntax';
    else if (has('redirect')) cause = 'encodeURI does not encode & # or +';
    return { is: 'error', title: 'Damaged', why: `${tally}: ${cause}.` };
  }
  if (depth === 0 && encodes > 1) {
    return {
      is: 'warning',
      title: 'Intact by luck',
      why: `${tally}: two mistakes cancel each other, until someone fixes one.`,
    };
  }
  const risk = riskIn(stages, depth);
  return risk
    ? { is: 'warning', title: 'Intact for this value only', why: `${tally}. ${risk}` }
    : { is: 'ok', title: 'Intact', why: `${tally}, and they match. This works for every value.` };
}

export function runPipeline(value: string, switchedOn: readonly StageId[]): Journey {
  const stages = STAGES.filter(({ id }) => switchedOn.includes(id));
  const steps: Journey['steps'] = {};
  let step: Step = { text: value, depth: 0 };
  for (const { id, apply, layers } of stages) {
    steps[id] = step = { text: step.text && apply(step.text), depth: step.depth + layers };
  }
  return { steps, verdict: judge(value, step, stages) };
}
