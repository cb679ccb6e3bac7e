import { For, Show, createMemo, createSignal, createUniqueId, untrack, type JSX } from 'solid-js';
import { lazy } from '../../../lib/base/lazy.ts';
import type { CompareResult } from '../../../lib/tools/compare/compare.ts';
import { VERDICT_HUES, type Likeness } from '../../../lib/tools/compare/verdicts.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { createResult } from '../../ui/create-result.ts';
import { createToolText } from '../../ui/create-tool-text.ts';
import { replaceBoth } from '../../ui/replace-both.ts';
import { onLink } from '../../ui/on-link.ts';
import { Progress } from '../../ui/Progress.tsx';
import { ShowSecrets } from '../../ui/ShowSecrets.tsx';
import { ToolInput } from '../../ui/ToolInput.tsx';
import { createShownValue } from '../../ui/create-shown-value.ts';
import { LONGEST_ON_PAGE, inWorker } from '../../ui/worker/in-worker.ts';
import { Differences } from './Differences.tsx';
import { EXAMPLES } from './examples.ts';
import './Comparer.css';

const comparer = lazy(() => import('../../../lib/tools/compare/compare.ts'));

const MEANINGS: Readonly<Record<Likeness, string>> = {
  Identical: 'The two URLs match character for character. Any text around them is not compared.',
  Equivalent: 'Spelled differently, but the same after RFC 3986 normalisation or a browser’s parsing.',
  'Same request':
    'They differ only after the #, which is never sent. A server cannot tell them apart, but the page can.',
  'Same once decoded':
    'A server that decodes each part, and reads the query as a form, gets the same values. A cache or a signature sees two URLs.',
  Different: 'A server can tell them apart even after decoding.',
};

const NOT_COMPARED = { refusal: 'Not compared yet.', differences: [], unlisted: 0, hasSurroundings: false };

/** `example` is the first example's report, so that the rules need not load until a field changes. */
export default function Comparer(props: { example: CompareResult }): JSX.Element {
  const [[, first]] = EXAMPLES;
  const [a, setA] = createSignal(first.a);
  const [b, setB] = createSignal(first.b);
  const [showSecrets, setShowSecrets] = createSignal(false);
  const histories = [createToolText(a, setA), createToolText(b, setB)] as const;
  const request = createMemo(() => ({ a: a(), b: b(), showSecrets: showSecrets() }));
  const id = createUniqueId();

  const result = createResult(request, (current) => comparer.need().comparePastes(current), {
    initial: untrack(() => props.example),
    offload: inWorker('compare', (current) => current.a.length + current.b.length > LONGEST_ON_PAGE),
  });
  const shown = createShownValue(result, showSecrets);
  const report = (): CompareResult =>
    shown() ?? { ...NOT_COMPARED, hasSecrets: !!result.value()?.hasSecrets };
  const hue = (): string | undefined => {
    const { verdict } = report();
    return verdict && VERDICT_HUES[verdict];
  };
  const meaning = (): string => {
    const { verdict, refusal } = report();
    const isUnwrapped =
      verdict === 'Same once decoded' &&
      report().differences.some(({ id }) => id === 'wrapper' || id === 'leftovers');
    if (isUnwrapped)
      return 'The same once the layers named below are taken off. As pasted, they are different requests.';
    return verdict ? MEANINGS[verdict] : (refusal ?? 'Give two URLs.');
  };

  onLink(['a', 'b'], (fields) =>
    replaceBoth(histories, [fields.get('a') ?? '', fields.get('b') ?? ''], 'open'),
  );

  return (
    <div class="stack" onFocusIn={() => void comparer.load().catch(() => {})}>
      <div class="stack tight">
        <ToolInput label="First URL" value={a()} onInput={setA} rows={1} history={histories[0]} />
        <ToolInput label="Second URL" value={b()} onInput={setB} rows={1} history={histories[1]} />
        <div class="row tight compare-bar">
          <span class="label">Try</span>
          <For each={EXAMPLES}>
            {([label, pair]) => (
              <button type="button" class="quiet" onClick={() => replaceBoth(histories, [pair.a, pair.b])}>
                {label}
              </button>
            )}
          </For>
        </div>
        <div class="row compare-share">
          <Show when={report().hasSecrets}>
            <ShowSecrets checked={showSecrets()} onChange={setShowSecrets} />
          </Show>
          <CopyLink
            tool="compare"
            fields={{ a: a(), b: b() }}
            hasSecrets={report().hasSecrets || report().hasSurroundings}
          />
        </div>
      </div>
      <Progress of={result} label="Comparing" />
      <div class="compare-verdict" aria-busy={result.stale()}>
        <label class="label" for={id}>
          Verdict
        </label>
        <output id={id} class="verdict" data-hue={hue()}>
          {report().verdict}
        </output>
        <p class="hint">{meaning()}</p>
      </div>
      <Differences comparison={report()} stale={result.stale()} />
    </div>
  );
}
