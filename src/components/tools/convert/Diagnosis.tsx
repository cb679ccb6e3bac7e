import { Show, createEffect, type JSX } from 'solid-js';
import type { Span } from '../../../lib/base/span.ts';
import type { ConvertRequest } from '../../../lib/codec/request.ts';
import type { Reading } from '../../../lib/diagnose/finding.ts';
import { outputOf } from '../../../lib/tools/convert/convert.ts';
import { reviewConversion, type Review } from '../../../lib/tools/convert/review.ts';

import { createResult } from '../../ui/create-result.ts';
import type { ToolText } from '../../ui/create-tool-text.ts';
import { LONGEST_PLAIN } from '../../ui/editor/large-text.ts';
import { Findings } from '../../ui/Findings.tsx';
import type { OutputHandle } from '../../ui/Output.tsx';
import { Progress } from '../../ui/Progress.tsx';
import { inWorker } from '../../ui/worker/in-worker.ts';
import { reveal } from './reveal.ts';

interface Props {
  request: ConvertRequest;
  /** A newer request is still being converted. */
  stale: boolean;
  onReview: (review: (Review & { of: ConvertRequest }) | undefined) => void;
  output: () => OutputHandle;
  history: ToolText;
  useReading: (reading: Reading) => (() => void) | undefined;
}

/** The findings, which follow the output so that a slow diagnosis never holds it back. */
export default function Diagnosis(props: Props): JSX.Element {
  const report = createResult(() => props.request, reviewConversion, {
    offload: inWorker('review', ({ input }) => input.length > LONGEST_PLAIN),
  });
  const stale = (): boolean => props.stale || report.stale();
  createEffect(() => {
    const [of, review] = [report.answered(), report.value()];
    props.onReview(of && review && { ...review, of });
  });

  const locate = (span: Span): void => {
    props.history.select(span);
    const before = outputOf({ ...props.request, input: props.request.input.slice(0, span.start) });
    reveal(props.output(), before.output.length);
  };

  return (
    <>
      <Progress of={report} label="Checking" />
      <Show when={report.value()}>
        {(value) => (
          <Findings
            diagnosis={value().diagnosis}
            stale={stale()}
            repairs={{ text: report.answered()?.input ?? '', in: props.history }}
            onLocate={locate}
            useReading={props.useReading}
          />
        )}
      </Show>
    </>
  );
}
