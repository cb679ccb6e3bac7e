import { Index, Show, type JSX } from 'solid-js';
import { grouped } from '../../../lib/base/notation.ts';
import type { Cause, Example } from '../../../lib/tools/audit/report.ts';
import { Data, Escaped } from '../../ui/Data.tsx';
import { toolHref } from '../../ui/link.ts';
import { Message } from '../../ui/Message.tsx';
import { chapterHref } from '../../ui/paths.ts';
import { Verdict } from '../../ui/Verdict.tsx';

function ExampleRow(props: { example: Example }): JSX.Element {
  return (
    <div class="audit-example">
      <span class="hint">line {grouped(props.example.line)}</span>{' '}
      <span translate="no">
        <Data text={props.example.context.text} marks={props.example.context.marks} />
      </span>{' '}
      <Show when={props.example.link}>
        {(link) => (
          // In a new tab, so that the report of a long run is not lost.
          <a href={toolHref('tools/inspect/', link())} target="_blank">
            Inspect<span class="visually-hidden"> line {props.example.line}, in a new tab</span>
          </a>
        )}
      </Show>
      <Show when={props.example.other}>
        {(other) => (
          <>
            <span class="hint audit-other">line {grouped(other().line)}</span>{' '}
            <span translate="no">
              <Escaped text={other().url} />
            </span>
          </>
        )}
      </Show>
    </div>
  );
}

/** All the findings of one cause. `most` is the count of the commonest, which has the full bar. */
export function CauseItem(props: { cause: Cause; most: number }): JSX.Element {
  const share = (count: number): string => (count === props.cause.count ? 'All' : grouped(count));
  return (
    <li
      class="finding stack audit-cause"
      data-severity={props.cause.severity}
      data-hue={props.cause.severity}
    >
      <div class="finding-head">
        <Verdict is={props.cause.severity}>{props.cause.severity}</Verdict>{' '}
        <strong>{props.cause.title}</strong>{' '}
        <span class="audit-count">
          {props.cause.count > 1 ? `${grouped(props.cause.count)} times` : 'once'}
        </span>
      </div>
      <div class="audit-track" aria-hidden="true">
        <div style={{ width: `${(props.cause.count / props.most) * 100}%` }} />
      </div>
      <Show when={props.cause.places.length > 0}>
        <p class="row tight audit-places">
          <Index each={props.cause.places}>
            {(place) => (
              <span>
                {share(place().count)} {place().kind === 'parameter' ? 'in the parameter' : 'under'}{' '}
                <Data text={place().name} />{' '}
              </span>
            )}
          </Index>
        </p>
      </Show>
      <p>
        <Message text={props.cause.message} />{' '}
        <a href={chapterHref(props.cause.chapter)}>
          Read why<span class="visually-hidden">: {props.cause.title}</span>
        </a>
      </p>
      <div class="audit-examples">
        <Index each={props.cause.examples}>{(example) => <ExampleRow example={example()} />}</Index>
      </div>
      <Show when={props.cause.examples[0].repair}>
        {(repair) => (
          <p class="finding-fix">
            <span class="tag" data-hue={repair().isSure ? 'ok' : 'note'}>
              {repair().isSure ? 'sure repair' : 'guess'}
            </span>
            <span>
              <Message text={repair().label} />
            </span>
            <Data text={repair().preview.text} marks={repair().preview.marks} />
          </p>
        )}
      </Show>
    </li>
  );
}
