import { Show, type JSX } from 'solid-js';
import { counted, excerpt } from '../../../lib/base/notation.ts';
import type { Wire } from '../../../lib/tools/inspect/wire.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Escaped } from '../../ui/Data.tsx';
import { Message } from '../../ui/Message.tsx';
import { Verdict } from '../../ui/Verdict.tsx';

const LONGEST_LINE = 600;

interface Props {
  wire: Wire;
  /** Which products reject or change the path. */
  onServers?: string;
  /** What is copied. */
  source: string;
  stale: boolean;
}

export function WireView(props: Props): JSX.Element {
  const exceeded = (): number => props.wire.limits.filter((limit) => limit.exceeded).length;
  const shown = (): string =>
    props.wire.request
      .split('\n')
      .map((line) => excerpt(line, LONGEST_LINE))
      .join('\n');
  return (
    <section aria-label="On the wire" aria-busy={props.stale}>
      <div class="field-head">
        <span class="label">On the wire</span>
        <CopyButton text={() => props.source} disabled={props.stale}>
          Copy request
        </CopyButton>
      </div>
      <p class="wire" translate="no">
        <Escaped text={shown()} />
      </p>
      <p class="hint">
        <Verdict is={exceeded() ? 'warning' : 'ok'}>
          {counted(props.wire.bytes, 'byte')},{' '}
          {exceeded() ? `over ${counted(exceeded(), 'known limit')}` : 'within every known limit'}.
        </Verdict>{' '}
        The fragment is never sent.
      </p>
      <Show when={props.onServers}>
        {(sentences) => (
          <p class="hint">
            <strong>Servers treat this path differently.</strong> <Message text={sentences()} />
          </p>
        )}
      </Show>
    </section>
  );
}
