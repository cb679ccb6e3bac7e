import { Match, Show, Switch, type JSX } from 'solid-js';
import type { Result } from './create-result.ts';

interface Props {
  of: Pick<Result<unknown, unknown>, 'status' | 'cancel' | 'retry'>;
  /** What is being done: "Converting". */
  label?: string;
}

/** Shows a result's progress with Cancel, or why it stopped with Try again. Nothing, once it is done. */
export function Progress(props: Props): JSX.Element {
  const share = (): number | undefined => {
    const status = props.of.status();
    return 'share' in status ? status.share : undefined;
  };
  const stopped = (): string | false => {
    const status = props.of.status();
    return status.state === 'failed'
      ? status.message
      : status.state === 'cancelled' && 'Cancelled. Your input is still here.';
  };
  return (
    <Switch>
      <Match when={props.of.status().state === 'working'}>
        <div class="row late">
          <label class="setting">
            {props.label ?? 'Working'}
            <Show when={share()} fallback={<progress />}>
              {(done) => <progress value={done()} />}
            </Show>
          </label>
          <button type="button" onClick={() => props.of.cancel()}>
            Cancel
          </button>
        </div>
      </Match>
      <Match when={stopped()}>
        <p class="notice row" role="alert">
          {stopped()}
          <button type="button" onClick={() => props.of.retry()}>
            Try again
          </button>
        </p>
      </Match>
    </Switch>
  );
}
