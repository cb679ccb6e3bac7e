import { createEffect, createMemo, createSignal, createUniqueId, on, type JSX } from 'solid-js';
import { lazy } from '../../../lib/base/lazy.ts';
import type { InspectRequest } from '../../../lib/tools/inspect/analysis.ts';
import type { Summary } from '../../../lib/tools/inspect/summary.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { createResult } from '../../ui/create-result.ts';
import type { ToolText } from '../../ui/create-tool-text.ts';
import { Progress } from '../../ui/Progress.tsx';
import { LONGEST_ON_PAGE, inWorker } from '../../ui/worker/in-worker.ts';

const repairer = lazy(() => import('../../../lib/tools/inspect/fix-all.ts'));

interface Props {
  /** Absent while there is no URL. */
  inspection?: Summary;
  /** The request that it answers. */
  request: InspectRequest;
  stale: boolean;
  history: ToolText;
}

/** The answer in one line, with what a reader does next. */
export function VerdictBar(props: Props): JSX.Element {
  const id = createUniqueId();
  const [asked, setAsked] = createSignal<InspectRequest>();
  const fixing = createMemo(() => (asked() === props.request && !props.stale ? asked() : undefined));
  const fixed = createResult(fixing, (request) => request && repairer.need().fixAll(request), {
    offload: inWorker('fixAll', (request) => !!request && request.input.length > LONGEST_ON_PAGE),
  });
  createEffect(on(fixed.value, (text) => text !== undefined && fixing() && props.history.repair(text)));

  return (
    <>
      <div class="row inspector-verdict" data-hue={props.inspection?.verdict.is} aria-busy={props.stale}>
        <label class="visually-hidden" for={id}>
          Verdict
        </label>
        <output id={id} class="verdict" data-hue={props.inspection?.verdict.is ?? 'note'}>
          {props.inspection?.verdict.text ?? (props.stale ? 'Not checked yet.' : 'Paste a URL to check it.')}
        </output>
        <span class="row tight">
          <button
            type="button"
            classList={{ primary: props.inspection?.hasSureRepairs }}
            title="Applies the sure repairs, and leaves the guesses to you"
            disabled={props.stale || !props.inspection?.hasSureRepairs}
            onClick={() => setAsked(props.request)}
          >
            Fix all
          </button>
          <CopyButton
            prominent
            text={() => props.inspection?.source.url ?? ''}
            disabled={props.stale || !props.inspection?.isAboutUrl}
          >
            Copy URL
          </CopyButton>
        </span>
      </div>
      <Progress of={fixed} label="Fixing" />
    </>
  );
}
