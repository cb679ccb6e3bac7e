import { outputOf } from '../../../lib/tools/convert/convert.ts';
import type { TakenText } from './long-texts.ts';

/** What can be done in a worker. Each job is a function of the core, loaded when it is first asked for. */
export const JOBS = {
  convert: () => Promise.resolve(outputOf),
  review: async () => (await import('../../../lib/tools/convert/review.ts')).reviewConversion,
  inspect: async () => (await import('../../../lib/tools/inspect/inspect.ts')).inspectStep,
  fixAll: async () => (await import('../../../lib/tools/inspect/fix-all.ts')).fixAll,
  audit: async () => (await import('../../../lib/tools/audit/audit.ts')).audit,
  auditDownload: async () => (await import('../../../lib/tools/audit/downloads.ts')).auditDownload,
  compare: async () => (await import('../../../lib/tools/compare/compare.ts')).comparePastes,
  build: async () => (await import('../../../lib/tools/build/assemble.ts')).assemble,
  host: async () => (await import('../../../lib/tools/host/convert-hosts.ts')).reportHosts,
  trace: async () => (await import('../../../lib/tools/trace/trace.ts')).trace,
} as const;

export type JobName = keyof typeof JOBS;

/** Without a request, the job is only loaded. */
export interface Order {
  job: JobName;
  request?: unknown;
}

export type Reply =
  { value: unknown; taken: TakenText[] } | { source: string } | { share: number } | { error: string };
