import { Show, createMemo, createSignal, createUniqueId, onMount, type JSX } from 'solid-js';
import type { Mark } from '../../lib/base/excerpt.ts';
import { CopyButton } from './CopyButton.tsx';
import { Data, escapeMarks } from './Data.tsx';
import type { Editor } from './editor/editor.ts';
import { beginningOf, isLarge } from './editor/large-text.ts';
import { LargeOutput } from './editor/LargeOutput.tsx';

interface Props {
  /** `Output` by default. The button is named after it: Copy output. */
  label?: string;
  text: string;
  /** What is copied, where `text` is masked. */
  source?: string;
  /** Marks in the whole text. Where they are absent, its escapes are marked. */
  marks?: readonly Mark[];
  rows?: number;
  /** The text is not yet the current input's, so it is dimmed and cannot be copied. */
  stale?: boolean;
  actions?: JSX.Element;
  handle?: (current: () => OutputHandle) => void;
}

/** What shows the text now: the editor, or else the plain box. */
export interface OutputHandle {
  editor?: Editor;
  box?: HTMLElement;
}

export function Output(props: Props): JSX.Element {
  const id = createUniqueId();
  const label = (): string => props.label ?? 'Output';
  const text = createMemo(() => props.text);
  const copied = (): string => props.source ?? text();
  const [editor, setEditor] = createSignal<Editor>();
  const part = createMemo(() => (isLarge(text()) ? beginningOf(text()) : text()));
  let box: HTMLDivElement | undefined;

  const current = (): OutputHandle => ({ editor: editor(), box });
  onMount(() => props.handle?.(current));

  const selectAll = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    if (event.key !== 'a' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    getSelection()?.selectAllChildren(event.currentTarget);
  };

  // Copying all that is shown means all of the text, and exactly: a browser would turn a no-break space into a space.
  const copyAll = (event: ClipboardEvent): void => {
    if (getSelection()?.getRangeAt(0).toString() !== part()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', copied());
  };

  return (
    <div class="field" style={{ '--rows': props.rows }}>
      <div class="field-head">
        <span class="label" id={id}>
          {label()}
        </span>
        {props.actions}
        <CopyButton text={copied} disabled={props.stale}>
          Copy {label().replace(/^.(?![A-Z])/, (first) => first.toLowerCase())}
        </CopyButton>
      </div>
      <Show when={!editor()}>
        <div
          ref={(element) => (box = element)}
          data-waiting={isLarge(text()) ? '' : undefined}
          class="output-text"
          role="textbox"
          aria-readonly="true"
          aria-multiline="true"
          aria-labelledby={id}
          aria-busy={props.stale}
          tabindex="0"
          translate="no"
          onKeyDown={selectAll}
          onCopy={copyAll}
        >
          {isLarge(text()) ? (
            <span class="data">{part()}</span>
          ) : (
            <Data text={text()} marks={props.marks ?? escapeMarks(text())} />
          )}
        </div>
      </Show>
      <Show when={isLarge(text())}>
        <LargeOutput
          label={label()}
          text={text()}
          marksEscapes={!props.marks}
          stale={props.stale}
          onEditor={setEditor}
        />
      </Show>
    </div>
  );
}
