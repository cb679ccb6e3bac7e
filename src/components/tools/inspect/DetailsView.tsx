import { Show, type JSX } from 'solid-js';
import { applyEdits } from '../../../lib/base/span.ts';
import type { InspectRequest } from '../../../lib/tools/inspect/analysis.ts';
import type { Details } from '../../../lib/tools/inspect/details.ts';
import type { Summary } from '../../../lib/tools/inspect/summary.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { Output } from '../../ui/Output.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Parts } from './Parts.tsx';
import { WireView } from './WireView.tsx';

const StandardView = onDemand(() => import('./StandardView.tsx'));
const QueryReadings = onDemand(() => import('../languages/QueryReadings.tsx'));
const OnServers = onDemand(() => import('../servers/OnServers.tsx'));
const NestedQuery = onDemand(() => import('../servers/NestedQuery.tsx'));
const Documents = onDemand(() => import('./Documents.tsx'));
const LimitTable = onDemand(() => import('./LimitTable.tsx'));

interface Props {
  details?: Details;
  /** The request that they answer. */
  request: InspectRequest;
  summary?: Summary;
  stale: boolean;
  onReplace: (input: string) => void;
}

/** All that follows the findings: the parts, what is sent, and how others read it. */
export function DetailsView(props: Props): JSX.Element {
  const details = (): Details | undefined => (props.details?.groups.length ? props.details : undefined);
  const onServers = (): string | undefined => {
    const said = details()?.onServers ?? '';
    return props.summary?.diagnosis.findings.some(({ message }) => message.endsWith(said)) ? undefined : said;
  };
  return (
    <>
      <Show when={details()}>
        {(shown) => (
          <Parts
            groups={shown().groups}
            input={props.request.input}
            signedBy={shown().signedBy}
            stale={props.stale}
            hidden={shown().source.hidden}
            counted={shown().source.counted}
            onEdit={(edits) => props.onReplace(applyEdits(props.request.input, edits))}
          />
        )}
      </Show>
      <Show when={!details()?.withholdsReading && details()?.hasBracketedKey}>
        <NestedQuery query={details()?.query ?? ''} />
      </Show>
      <Show when={details()?.documents.length}>
        <Documents documents={details()?.documents ?? []} stale={props.stale} />
      </Show>
      <Show when={details()?.wire}>
        {(wire) => (
          <WireView
            wire={wire()}
            onServers={onServers()}
            source={details()?.source.request ?? ''}
            stale={props.stale}
          />
        )}
      </Show>
      <Output text={props.details?.json ?? ''} marks={[]} rows={3} stale={props.stale} />

      <Show when={details()?.withholdsReading}>
        <p class="hint">
          Parsers take part of this password for other parts of the URL. Encode it, or tick Show passwords and
          tokens, to see what they read and send.
        </p>
      </Show>
      <Show when={!details()?.withholdsReading && props.summary?.isAboutUrl && details()}>
        {(shown) => (
          <>
            <Show when={shown().query}>
              {(query) => (
                <Panel title="In each language" hint="what its query parser receives">
                  <QueryReadings query={query()} />
                </Panel>
              )}
            </Show>
            <Show when={shown().wire}>
              {(wire) => (
                <>
                  <Panel
                    title="On each server"
                    hint="what proxies and frameworks make of the request on the wire"
                  >
                    <OnServers request={wire().request} />
                  </Panel>
                  <Panel title="Length limits" hint="what servers, CDNs and browsers take">
                    <LimitTable limits={wire().limits} />
                  </Panel>
                </>
              )}
            </Show>
            <Panel title="The URL Standard’s reading" hint="and where this browser differs">
              <StandardView
                url={shown().source.assumedPrefix + shown().source.url}
                base={props.request.base.trim()}
                shown={shown().shown}
              />
            </Panel>
          </>
        )}
      </Show>
    </>
  );
}
