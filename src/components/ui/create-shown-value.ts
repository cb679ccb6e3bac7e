import { createMemo, type Accessor } from 'solid-js';
import type { Result } from './create-result.ts';

/**
 * A result's value, which may stay on the page, dimmed, while the next is on its way. It goes at once if no next
 * one is coming, or if it shows secrets that are now to be masked.
 */
export function createShownValue<Value>(
  result: Result<{ showSecrets: boolean } | undefined, Value>,
  showsSecrets: Accessor<boolean>,
): Accessor<Value | undefined> {
  const shown = createMemo(() => {
    const { state } = result.status();
    const isRevealing = result.answered()?.showSecrets && !showsSecrets();
    return state === 'cancelled' || state === 'failed' || isRevealing ? undefined : result.value();
  });
  return shown;
}
