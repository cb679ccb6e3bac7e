import { analyse, type Analysis, type InspectRequest } from './analysis.ts';
import { detailsOf, type Details } from './details.ts';
import { summaryOf, type Summary } from './summary.ts';

export type Inspection = Summary & Details;

/** Everything the inspector shows about a paste. Throws `NotLoaded` while data loads. */
export function inspect(request: InspectRequest): Inspection {
  const analysis = analyse(request);
  return { ...summaryOf(analysis), ...detailsOf(analysis) };
}

/** The verdict and the findings alone. */
export const summaryFor = (request: InspectRequest): Summary => summaryOf(analyse(request));

export type StepRequest = InspectRequest & { step: 'summary' | 'details' };

let last: { request: InspectRequest; analysis: Analysis } | undefined;

/** One half of `inspect`, so that findings need not wait for the details. The paste is analysed once for both. */
export function inspectStep({ step, ...request }: StepRequest): Summary | Details {
  const { input, base, showSecrets } = last?.request ?? {};
  if (!last || input !== request.input || base !== request.base || showSecrets !== request.showSecrets)
    last = { request, analysis: analyse(request) };
  if (step === 'summary') return summaryOf(last.analysis);
  const details = detailsOf(last.analysis);
  last = undefined;
  return details;
}
