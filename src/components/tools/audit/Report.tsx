import { Index, Show, createUniqueId, untrack, type JSX } from 'solid-js';
import type { PageRequest } from '../../../lib/tools/audit/audit.ts';
import type { AuditReport } from '../../../lib/tools/audit/report.ts';
import type { Result } from '../../ui/create-result.ts';
import { Progress } from '../../ui/Progress.tsx';
import { ShowSecrets } from '../../ui/ShowSecrets.tsx';
import { createShownValue } from '../../ui/create-shown-value.ts';
import { CauseItem } from './CauseItem.tsx';
import { Downloads } from './Downloads.tsx';
import './audit.css';

interface Props {
  of: Result<PageRequest, AuditReport | undefined>;
  request: PageRequest;
  onShowSecrets: (show: boolean) => void;
}

export function Report(props: Props): JSX.Element {
  const id = createUniqueId();
  const value = createShownValue(
    untrack(() => props.of),
    () => props.request.showSecrets,
  );
  /** While someone types, the last report stays. It must not pass for that of a file, or of a cancelled run. */
  const report = (): AuditReport | undefined => {
    const isTyping =
      !props.request.name && !props.of.answered()?.name && props.of.status().state === 'working';
    return !props.of.stale() || isTyping ? value() : undefined;
  };
  const causes = (): AuditReport['causes'] => report()?.causes ?? [];
  const most = (): number => Math.max(...causes().map(({ count }) => count));

  return (
    <>
      <div class="stack tight">
        <div
          class="audit-verdict"
          data-hue={report()?.verdict.is ?? 'note'}
          aria-busy={props.of.status().state === 'working'}
        >
          <label class="visually-hidden" for={id}>
            Verdict
          </label>
          <output id={id} class="verdict" data-hue={report()?.verdict.is ?? 'note'}>
            {report()?.verdict.text ??
              (props.of.status().state === 'working' ? 'Reading…' : 'Nothing was checked.')}
          </output>
        </div>
        <div class="audit-progress" data-quick={props.request.name ? undefined : ''}>
          <Progress of={props.of} label="Auditing" />
        </div>
        <Index each={report()?.coverage}>{(sentence) => <p class="hint">{sentence()}</p>}</Index>
      </div>
      <Show when={report()?.hasSecrets || props.request.showSecrets}>
        <ShowSecrets checked={props.request.showSecrets} onChange={props.onShowSecrets} />
      </Show>
      <ul class="findings" aria-label="Findings" aria-busy={!!report() && props.of.stale()}>
        <Index each={causes()}>{(cause) => <CauseItem cause={cause()} most={most()} />}</Index>
      </ul>
      <Show when={causes().length > 0}>
        <Downloads request={props.request} repairable={report()?.repairable ?? 0} stale={props.of.stale()} />
      </Show>
    </>
  );
}
