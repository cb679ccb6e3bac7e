import {
  Show,
  createComponent,
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  mergeProps,
  on,
  onMount,
  untrack,
  type JSX,
} from 'solid-js';
import { CONVERTER_PAGES } from '../../../content/converter-pages.ts';
import type { ProfileUses } from '../../../content/profile-uses.ts';
import type { Mark } from '../../../lib/base/excerpt.ts';
import { lazy } from '../../../lib/base/lazy.ts';

import { unescapeBytes } from '../../../lib/codec/escapes.ts';
import type { ConvertRequest } from '../../../lib/codec/request.ts';
import { UTF_8 } from '../../../lib/codec/utf-8.ts';
import type { Reading } from '../../../lib/diagnose/finding.ts';
import { convert } from '../../../lib/tools/convert/convert.ts';
import { linkFields, offersCharset } from '../../../lib/tools/convert/link.ts';
import type { Review } from '../../../lib/tools/convert/review.ts';
import { roundTrip } from '../../../lib/tools/convert/round-trip.ts';
import { PROFILES } from '../../../lib/url/profiles.ts';
import { announce } from '../../ui/announce.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { createResult } from '../../ui/create-result.ts';
import { download } from '../../ui/download.ts';
import { afterPaint } from '../../ui/after-paint.ts';
import { isLarge } from '../../ui/editor/large-text.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { createFileHandlers } from '../../ui/file-handlers.ts';
import { onLink } from '../../ui/on-link.ts';
import { Output, type OutputHandle } from '../../ui/Output.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Progress } from '../../ui/Progress.tsx';
import { ToolInput } from '../../ui/ToolInput.tsx';
import { DestinationPicker } from '../destination/DestinationPicker.tsx';
import { createConversion } from './create-conversion.ts';
import { createRequest } from './create-request.ts';
import { RoundTripMark } from './RoundTripMark.tsx';
import { Settings } from './Settings.tsx';

const explaining = lazy(() => import('./explanation.ts'));
const Diagnosis = onDemand(() => import('./Diagnosis.tsx'));
const FileOpener = onDemand(() => import('./FileOpener.tsx'));
const Snippets = onDemand(() => import('../../ui/Snippets.tsx'));
const OtherCharsets = onDemand(() => import('./OtherCharsets.tsx'));

function showHeading({ title, description }: Props['pages']['encode']): void {
  const heading = document.querySelector('main h1');
  document.title = document.title.replace(heading?.textContent ?? '', title);
  heading?.replaceChildren(title);
  heading?.nextElementSibling?.replaceChildren(description);
}

interface Props {
  example: ConvertRequest;
  uses: ProfileUses;
  pages: typeof CONVERTER_PAGES;
  exampleMarks?: Mark[];
  /** The example's byte ribbon, drawn by the build. */
  children?: JSX.Element;
}

/** The build has explained the example and found no fault in it, so that code loads when a person arrives. */
export default function Converter(props: Props): JSX.Element {
  const example = untrack(() => ({ ...props.example }));
  const { request, history, setInput, choose, guess, isGuessed, load } = createRequest(example);
  const [file, setFile] = createSignal<File>();
  let filePicker!: HTMLInputElement;

  const conversion = createConversion(request);
  const converted = createMemo(() => conversion.answered() ?? example);
  // A large result is drawn before anything is said about it.
  const [reviewed, setReviewed] = createSignal(example);
  createComputed(
    on(converted, (now) =>
      isLarge(now.input) ? afterPaint().then(() => setReviewed(untrack(converted))) : setReviewed(now),
    ),
  );
  const isBehind = (): boolean => conversion.stale() || reviewed() !== converted();
  const output = (): string => conversion.value()?.output ?? '';
  const encoding = (): boolean => request().direction === 'encode';
  const [hasArrived, setArrived] = createSignal(false);
  const arrive = (): void => {
    Diagnosis.preload();
    setArrived(true);
  };
  const explained = createResult(
    () => (hasArrived() || reviewed() !== example) && reviewed(),
    (current) => current && explaining.need().explanationOf(current),
  );
  const marks = (): Mark[] | undefined => {
    const explanation = explained.value();
    if (converted() === example) return props.exampleMarks;
    return explanation && explanation.of === converted() ? explanation.marks : undefined;
  };

  const [review, setReview] = createSignal<Partial<Review> & { of: ConvertRequest }>();
  onMount(
    () =>
      request() === example && setReview({ of: example, roundTrip: roundTrip(example, convert(example)) }),
  );

  const direction = createMemo(() => request().direction);
  createEffect(on(direction, (now) => showHeading(props.pages[now]), { defer: true }));

  let outputPane!: () => OutputHandle;

  onLink(['input', 'profile', 'charset'], async (fields) => {
    Diagnosis.preload();
    const { settingsFromLink } = await import('../../../lib/tools/convert/read-link.ts');
    const { settings, problems } = settingsFromLink(example.direction, fields);
    load({ ...settings, direction: example.direction, input: fields.get('input') ?? '' }, { isLink: true });
    if (problems.length) announce(problems.join(' '));
  });

  const swap = (): void => {
    const other = encoding() ? 'decode' : 'encode';
    const { charset, mixed } = request();
    // The way back needs the same charset, even if that was a guess.
    load(
      {
        direction: other,
        input: output(),
        charset: !mixed && offersCharset(other, charset) ? charset : UTF_8,
      },
      { isGuess: isGuessed() },
    );
  };

  const useReading = ({ settings = {} }: Reading): (() => void) | undefined =>
    Object.entries(settings).some(([name, value]) => request()[name as keyof ConvertRequest] !== value)
      ? guess.bind(null, settings)
      : undefined;

  const hasRawBytes = (): boolean => !encoding() && (converted().charset !== UTF_8 || !!review()?.hasFaults);
  const downloadBytes = (): void => {
    const { plusIsSpace, keeps } = PROFILES[converted().profile];
    download('decoded.bin', unescapeBytes(converted().input, plusIsSpace, keeps));
  };

  const { onDrag, onPick } = createFileHandlers(setFile);

  return (
    <div class="stack" onFocusIn={arrive} onPointerEnter={arrive} onDragOver={onDrag} onDrop={onDrag}>
      <Settings uses={props.uses} request={request()} onChange={choose} />
      <div class="columns" style={{ '--column': '22rem' }}>
        <ToolInput
          value={request().input}
          onInput={setInput}
          rows={4}
          placeholder={`Type, paste or drop what you want to ${request().direction}`}
          history={history}
          actions={
            <button type="button" class="quiet" onClick={() => filePicker.click()}>
              Open file
            </button>
          }
        />
        <Output
          text={output()}
          marks={marks()}
          rows={4}
          handle={(handle) => (outputPane = handle)}
          stale={conversion.stale()}
          actions={
            <button
              type="button"
              class="quiet"
              disabled={conversion.stale()}
              onClick={() => download(`${converted().direction}d.txt`, output())}
            >
              Download
            </button>
          }
        />
      </div>
      <DestinationPicker request={request()} onChange={choose} />
      <input ref={(element) => (filePicker = element)} type="file" hidden onChange={onPick} />
      <Show when={file()}>
        {(chosen) => <FileOpener file={chosen()} request={request()} load={load} onDone={() => setFile()} />}
      </Show>
      <div class="row tight">
        <span class="tag" data-hue="escape" role="status">
          {encoding() ? 'Encoding' : 'Decoding'}
        </span>
        <button type="button" class="quiet" disabled={conversion.stale()} onClick={swap}>
          Swap direction
        </button>
        <CopyLink tool={request().direction} fields={linkFields(request())} />
        <Show when={hasRawBytes()}>
          <button type="button" class="quiet" disabled={conversion.stale()} onClick={downloadBytes}>
            Download raw bytes
          </button>
        </Show>
        <RoundTripMark
          direction={request().direction}
          result={review()?.of === request() ? review()?.roundTrip : undefined}
        />
      </div>
      <Progress of={conversion} label="Converting" />
      <Show
        when={reviewed() !== example}
        fallback={
          <div class="stack tight" aria-busy={isBehind()}>
            <p class="label">No findings</p>
            <ul class="findings" aria-label="Findings" />
          </div>
        }
      >
        <Diagnosis
          request={reviewed()}
          stale={isBehind()}
          onReview={setReview}
          history={history}
          output={() => outputPane()}
          useReading={useReading}
        />
      </Show>
      <Show when={explained.value()} fallback={props.children}>
        {(explanation) => createComponent(explaining.need().ByteRibbon, mergeProps(explanation))}
      </Show>
      <Panel title="Code" hint="the same result in JavaScript, Python and nine more languages">
        <Snippets request={converted()} />
      </Panel>
      <Show when={!encoding()}>
        <Panel title="Other charsets" hint="the same bytes, read another way">
          <OtherCharsets request={converted()} use={useReading} />
        </Panel>
      </Show>
    </div>
  );
}
