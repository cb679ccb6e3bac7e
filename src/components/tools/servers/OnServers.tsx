import { Show, type JSX } from 'solid-js';
import { compareServers } from '../../../lib/tools/servers/servers.ts';
import { createResult } from '../../ui/create-result.ts';
import { Progress } from '../../ui/Progress.tsx';
import { ServerTables } from './ServerTables.tsx';

/** The inspector's panel. `request` is the request that a browser would send. */
export default function OnServers(props: { request: string }): JSX.Element {
  const report = createResult(
    () => ({ input: /^\S+ (.*) HTTP/.exec(props.request)?.[1] ?? '', withCures: false }),
    compareServers,
  );
  return (
    <>
      <Progress of={report} />
      <Show when={report.value()}>{(value) => <ServerTables report={value()} stale={report.stale()} />}</Show>
    </>
  );
}
