import { serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { takeLongTexts } from '../../../src/components/ui/worker/long-texts.ts';
import { whenLoaded } from '../../../src/lib/base/lazy.ts';
import { inspect } from '../../../src/lib/tools/inspect/inspect.ts';

test.each(['plain-words/', 'caf%C3%A9+', '50% é'])(
  'an inspection of many "%s" crosses whole, in half the bytes',
  async (piece) => {
    const input = `https://a.example/?q=${piece.repeat(30_000)}`;
    const value = await whenLoaded(() => inspect({ input, base: '', showSecrets: false }));
    const whole = structuredClone(value);

    const message = { value, ...takeLongTexts(value, input) };
    message.sources.shift();
    expect(serialize(message).length).toBeLessThan(serialize(whole).length / 2);

    const received = structuredClone(message);
    for (const [owner, key, source, start, end] of received.taken)
      owner[key] = [input, ...received.sources][source].slice(start, end);
    expect(received.value).toEqual(whole);
  },
);
