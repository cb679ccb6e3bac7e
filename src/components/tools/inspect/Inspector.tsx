import { Show, batch, createSignal, untrack, type JSX } from 'solid-js';
import type { InspectRequest } from '../../../lib/tools/inspect/analysis.ts';
import type { Inspection } from '../../../lib/tools/inspect/inspect.ts';
import type { Summary } from '../../../lib/tools/inspect/summary.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { createToolText } from '../../ui/create-tool-text.ts';
import { Field } from '../../ui/Field.tsx';
import { Findings } from '../../ui/Findings.tsx';
import { Message } from '../../ui/Message.tsx';
import { ExampleButtons } from '../../ui/ExampleButtons.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { onLink } from '../../ui/on-link.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Progress } from '../../ui/Progress.tsx';
import { ShowSecrets } from '../../ui/ShowSecrets.tsx';
import { ToolInput } from '../../ui/ToolInput.tsx';
import { UrlAnatomy } from '../../ui/UrlAnatomy.tsx';
import { createShownValue } from '../../ui/create-shown-value.ts';
import { createInspection } from './create-inspection.ts';
import { DetailsView } from './DetailsView.tsx';
import { EXAMPLES } from './examples.ts';
import { VerdictBar } from './VerdictBar.tsx';
import './Inspector.css';

const PasteAudit = onDemand(() => import('../audit/PasteAudit.tsx'));

interface Props {
  /** What to open with, in place of the first example. */
  initialInput?: string;
  /** The first example's inspection, so that the rules need not load until the input changes. */
  example?: Inspection;
  /** Told of each new input. */
  onInput?: (input: string) => void;
}

export default function Inspector(props: Props): JSX.Element {
  const { initialInput, example } = untrack(() => ({ ...props }));
  const first: InspectRequest = { input: initialInput ?? EXAMPLES[0][1], base: '', showSecrets: false };
  const [request, setRequest] = createSignal(first);
  const change = (changes: Partial<InspectRequest>): void => {
    const { input } = setRequest({ ...request(), ...changes });
    props.onInput?.(input);
  };
  const history = createToolText(
    () => request().input,
    (input) => change({ input }),
  );

  const { summary, details, areDetailsStale, preload } = createInspection(request, example);
  const showsSecrets = (): boolean => request().showSecrets;
  const [shownSummary, shownDetails] = [
    createShownValue(summary, showsSecrets),
    createShownValue(details, showsSecrets),
  ];
  const answered = (): InspectRequest => summary.answered() ?? first;
  const inspection = (): Summary | undefined => (shownSummary()?.hasParts ? shownSummary() : undefined);

  onLink(['input'], (fields) =>
    batch(() => {
      const { base } = request();
      const restoreBase = (): void => untrack(() => change({ base }));
      history.open(fields.get('input') ?? '', restoreBase);
      change({ base: fields.get('base') ?? '', showSecrets: false });
    }),
  );
  return (
    <div class="stack inspector" onFocusIn={preload}>
      <div class="stack tight">
        <ToolInput
          value={request().input}
          onInput={(input) => change({ input })}
          rows={2}
          placeholder="Paste a URL, a query string, a curl command, a request, a header or an error message"
          startsWithExample={initialInput === undefined}
          history={history}
        />
        <VerdictBar
          inspection={shownSummary()?.diagnosis.findings.length ? shownSummary() : inspection()}
          request={answered()}
          stale={summary.stale()}
          history={history}
        />
        <div class="row tight inspector-bar">
          <ExampleButtons examples={EXAMPLES} onChoose={history.replace} />
        </div>
      </div>
      <Show when={inspection()?.isRelative || request().base}>
        <Field
          label="Base URL"
          value={request().base}
          onInput={(base) => change({ base })}
          placeholder="Optional: the page that the link is on"
        />
      </Show>
      <Progress of={summary} label="Inspecting" />
      <Show when={shownSummary()?.hasSeveralUrls}>
        <Panel
          title="Audit all the URLs"
          hint="this paste has several, and only the first is inspected below"
        >
          <PasteAudit input={answered().input} />
        </Panel>
      </Show>

      <Show when={inspection()}>
        {(shown) => (
          <div
            class="stack tight"
            classList={{ 'inspector-figure': shown().anatomy.length > 0 }}
            aria-busy={summary.stale()}
          >
            <Show when={shown().anatomy.length}>
              <UrlAnatomy pieces={shown().anatomy} />
            </Show>
            <Show when={shown().assumptions.length}>
              <p class="hint">
                <Message text={shown().assumptions.join(' ')} />
              </p>
            </Show>
            <div class="row inspector-share">
              <Show when={shown().hasSecrets}>
                <ShowSecrets
                  checked={request().showSecrets}
                  onChange={(showSecrets) => change({ showSecrets })}
                />
              </Show>
              <CopyLink
                tool="inspect"
                fields={{ input: request().input, base: request().base }}
                hasSecrets={shown().hasSecrets || shown().hasSurroundings}
              />
            </div>
          </div>
        )}
      </Show>

      <Show when={shownSummary()}>
        {(shown) => (
          <Findings
            diagnosis={shown().diagnosis}
            stale={summary.stale()}
            repairs={{ text: answered().input, in: history }}
          />
        )}
      </Show>
      <Show when={!summary.stale()}>
        <Progress of={details} label="Listing the parts" />
      </Show>
      <DetailsView
        details={shownSummary() ? shownDetails() : undefined}
        request={details.answered() ?? first}
        summary={shownSummary()}
        stale={areDetailsStale()}
        onReplace={history.replace}
      />
    </div>
  );
}
