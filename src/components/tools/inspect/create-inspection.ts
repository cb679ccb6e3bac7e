import { createComputed, createSignal, on, untrack, type Accessor } from 'solid-js';
import { lazy } from '../../../lib/base/lazy.ts';
import type { InspectRequest } from '../../../lib/tools/inspect/analysis.ts';
import type { Details } from '../../../lib/tools/inspect/details.ts';
import type { Inspection, StepRequest } from '../../../lib/tools/inspect/inspect.ts';
import type { Summary } from '../../../lib/tools/inspect/summary.ts';
import { afterPaint } from '../../ui/after-paint.ts';
import { createResult, type Result } from '../../ui/create-result.ts';
import { isLarge } from '../../ui/editor/large-text.ts';
import { LONGEST_ON_PAGE, inWorker } from '../../ui/worker/in-worker.ts';

const inspector = lazy(() => import('../../../lib/tools/inspect/inspect.ts'));
const NOTHING: InspectRequest = { input: '', base: '', showSecrets: false };

let rehearsal: Promise<void> | undefined;

export interface InspectionState {
  summary: Result<StepRequest, Summary>;
  details: Result<StepRequest, Details>;
  /** True while the details are not yet the current request's. */
  areDetailsStale: Accessor<boolean>;
  /** Loads the rules ahead of the first paste. */
  preload(): void;
}

/** Inspects in two steps: the findings of a large paste are drawn before its details are worked out. */
export function createInspection(request: Accessor<InspectRequest>, example?: Inspection): InspectionState {
  const offload = inWorker<StepRequest>('inspect', ({ input }) => input.length > LONGEST_ON_PAGE);
  const createStep = <Value>(
    step: StepRequest['step'],
    of: Accessor<InspectRequest | undefined>,
  ): Result<StepRequest, Value> =>
    createResult(
      () => ({ ...(of() ?? NOTHING), step }),
      (current) => inspector.need().inspectStep(current) as Value,
      { initial: example as Value | undefined, offload },
    );

  const [due, setDue] = createSignal(example && untrack(request));
  const details = createStep<Details>('details', due);
  const summary = createStep<Summary>('summary', request);
  const catchUp = (): void => void (summary.stale() || setDue(request()));
  createComputed(
    on(summary.status, () => (isLarge(request().input) ? afterPaint().then(catchUp) : catchUp())),
  );

  return {
    summary,
    details,
    areDetailsStale: () => due() !== request() || details.stale(),
    preload() {
      offload.warm();
      rehearsal ??= Promise.all([import('../../../lib/tools/inspect/rehearse.ts'), inspector.load()])
        .then(([{ rehearse }]) => rehearse())
        .catch(() => {});
    },
  };
}
