import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode, decodedText } from '../../../src/lib/codec/decode.ts';
import { anyText } from '../arbitraries.ts';

const escape = (byte) => `%${byte.toString(16).padStart(2, '0')}`;
const BYTES = Array.from({ length: 256 }, (_, byte) => escape(byte));

test('the output alone is that of the full decoder, for every first and second byte', () => {
  for (const tail of ['', '%80', '%BF%bf', '%80%41']) {
    const text = BYTES.flatMap((first) => BYTES.map((second) => first + second + tail)).join(' ');
    expect(decodedText(text) === decode(text).output).toBe(true);
  }
});

test('the same holds for any text, short or long', async () => {
  await fc.assert(
    fc.asyncProperty(anyText, fc.constantFrom(1, 40), fc.boolean(), async (piece, times, plusIsSpace) => {
      const text = piece.repeat(times);
      expect(decodedText(text, plusIsSpace)).toBe(decode(text, { plusIsSpace }).output);
    }),
    { seed: 3629, numRuns: 2000 },
  );
});

test('a long run of escapes beside a fault is decoded whole', () => {
  expect(decodedText(`%${'%F0%9F%98%80'.repeat(5000)}`)).toBe(`%${'😀'.repeat(5000)}`);
});
