import { For, Show, createSignal, untrack, type JSX } from 'solid-js';
import { counted } from '../../../lib/base/notation.ts';
import { TRACE_BOUNDS } from '../../../lib/tools/trace/bounds.ts';
import type { Parting } from '../../../lib/tools/trace/parting.ts';
import type { Explanation as Chain, Trace, TraceRequest } from '../../../lib/tools/trace/trace.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { createResult } from '../../ui/create-result.ts';
import { createToolText } from '../../ui/create-tool-text.ts';
import { replaceBoth } from '../../ui/replace-both.ts';
import { Excerpt } from '../../ui/Excerpt.tsx';
import { onLink } from '../../ui/on-link.ts';
import { Progress } from '../../ui/Progress.tsx';
import { ToolInput } from '../../ui/ToolInput.tsx';
import { Verdict } from '../../ui/Verdict.tsx';
import { inWorker } from '../../ui/worker/in-worker.ts';
import { afterPause } from './after-pause.ts';
import { Explanation } from './Explanation.tsx';
import './trace.css';

function summaryOf(trace: Trace, { sent }: TraceRequest): [is: 'ok' | 'note' | 'warning', text: string] {
  if (trace.verdict === 'same') {
    return sent
      ? ['ok', 'The two values are identical, to the last code point.']
      : ['note', 'Enter the value that you sent and the one that arrived.'];
  }
  if (trace.verdict === 'explained') {
    const lengths = trace.explanations.map(({ steps }) => steps.length);
    const [fewest, most] = [Math.min(...lengths), Math.max(...lengths)];
    const steps = `${fewest < most ? `${fewest} to ` : ''}${counted(most, 'step')}`;
    return ['note', `${counted(lengths.length, 'explanation')} in ${steps}.`];
  }
  if (trace.exhausted === TRACE_BOUNDS.steps)
    return ['warning', `No chain of up to ${TRACE_BOUNDS.steps} steps fits.`];
  const finding = trace.exhausted
    ? `No chain of up to ${counted(trace.exhausted, 'step')} fits, and the values are too long to try more.`
    : `Values of over ${counted(TRACE_BOUNDS.length, 'character')} are not searched.`;
  return ['warning', `${finding} Try just the part that differs.`];
}

function WhereTheyPart(props: { request: TraceRequest; parting: Parting }): JSX.Element {
  return (
    <div class="explanation stack">
      <p>{props.parting.description}</p>
      <dl class="facts">
        <dt>You sent</dt>
        <dd>
          <Excerpt text={props.request.sent} marks={[{ ...props.parting.sent, hue: 'warning' }]} />
        </dd>
        <dt>You got</dt>
        <dd>
          <Excerpt text={props.request.received} marks={[{ ...props.parting.received, hue: 'warning' }]} />
        </dd>
      </dl>
    </div>
  );
}

/** The search lives only in the worker. The example's result comes from the build. */
export default function Tracer(props: { example: TraceRequest; initial: Trace }): JSX.Element {
  const { example, initial } = untrack(() => ({ example: { ...props.example }, initial: props.initial }));
  const [request, setRequest] = createSignal(example);
  const change = (changes: Partial<TraceRequest>): void => void setRequest({ ...request(), ...changes });
  const result = createResult(request, (): Trace => ({ verdict: 'same' }), {
    initial,
    offload: afterPause(inWorker<TraceRequest>('trace', ({ sent, received }) => sent !== received)),
  });
  const histories = [
    createToolText(
      () => request().sent,
      (sent) => change({ sent }),
    ),
    createToolText(
      () => request().received,
      (received) => change({ received }),
    ),
  ] as const;
  onLink(['sent', 'received'], (fields) =>
    replaceBoth(histories, [fields.get('sent') ?? '', fields.get('received') ?? ''], 'open'),
  );

  const traced = (): TraceRequest => result.answered() ?? example;
  const trace = (): Trace => result.value() ?? initial;
  const summary = (): ReturnType<typeof summaryOf> => summaryOf(trace(), traced());
  const explanations = (): Chain[] => trace().explanations ?? [];

  return (
    <div class="stack">
      <div class="columns">
        <ToolInput
          label="Sent"
          value={request().sent}
          onInput={(sent) => change({ sent })}
          rows={2}
          placeholder="The value as you had it"
          history={histories[0]}
        />
        <ToolInput
          label="Received"
          value={request().received}
          onInput={(received) => change({ received })}
          rows={2}
          placeholder="The value as it arrived"
          history={histories[1]}
        />
      </div>
      <div class="row tight trace-status">
        <p role="status" aria-busy={result.stale()}>
          <Verdict is={summary()[0]}>{summary()[1]}</Verdict>
        </p>
        <button
          type="button"
          class="quiet"
          onClick={() => replaceBoth(histories, [request().received, request().sent])}
        >
          Swap
        </button>
        <CopyLink tool="trace" fields={{ ...request() }} />
      </div>
      <div class="trace-results">
        <div class="trace-progress" data-state={result.status().state}>
          <Progress of={result} label="Searching" />
        </div>
        <div aria-busy={result.stale()}>
          <ol class="explanations" aria-label="Explanations">
            <For each={explanations()}>
              {(chain, index) => (
                <Explanation
                  sent={traced().sent}
                  chain={chain}
                  tag={explanations().length > 1 && !index() ? 'likeliest' : undefined}
                />
              )}
            </For>
          </ol>
          <Show when={trace().parting}>
            {(found) => <WhereTheyPart request={traced()} parting={found()} />}
          </Show>
        </div>
      </div>
    </div>
  );
}
