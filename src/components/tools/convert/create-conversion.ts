import type { Accessor } from 'solid-js';
import type { Conversion } from '../../../lib/codec/fault.ts';
import type { ConvertRequest } from '../../../lib/codec/request.ts';
import { UTF_8 } from '../../../lib/codec/utf-8.ts';
import { outputOf, convertsByLine } from '../../../lib/tools/convert/convert.ts';
import { createResult, type Result } from '../../ui/create-result.ts';
import { LONGEST_PLAIN } from '../../ui/editor/large-text.ts';
import { inWorker } from '../../ui/worker/in-worker.ts';

/** UTF-8 in one piece is converted at this size in less time than a worker takes to start. */
const LONGEST_ON_PAGE = 1_200_000;

function isLong(request: ConvertRequest): boolean {
  const quick = request.charset === UTF_8 && !convertsByLine(request);
  return request.input.length > (quick ? LONGEST_ON_PAGE : LONGEST_PLAIN);
}

export function createConversion(
  request: Accessor<ConvertRequest>,
): Result<ConvertRequest, Pick<Conversion, 'output'>> {
  return createResult(request, outputOf, {
    offload: inWorker('convert', isLong),
  });
}
