import { createEffect, createUniqueId, on, onCleanup, onMount, untrack, type JSX } from 'solid-js';
import { counted, grouped } from '../../lib/base/notation.ts';
import type { Span } from '../../lib/base/span.ts';
import { announce, dismissAnnouncement } from './announce.ts';
import type { LargeField, openLargeField } from './editor/large-field.ts';
import { LONGEST_PLAIN, isLarge } from './editor/large-text.ts';
import { afterEdit, asShown, trueOffset } from './textarea-edit.ts';

/** A widget draws every character that it is given, so it takes little. */
const WIDGET_LIMIT = 2000;

export const tooLongFor = (length: number, limit: number): string =>
  `That makes ${counted(length, 'character')}, and this field takes ${grouped(limit)}. It is unchanged.`;

export interface FieldHandle {
  /** Focuses the field with this stretch of its value selected. */
  select(span: Span): void;
}

export interface FieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  /** Takes the place of `onInput` for the edits that the browser cannot undo. */
  onReplace?: (value: string) => void;
  /** Asked on Ctrl+Z, before the browser's own undo. True if it undid something. */
  onUndo?: () => boolean;
  onRedo?: () => boolean;
  /** Enter in a field of one line. */
  onEnter?: () => void;
  /** A field with `rows` takes line breaks. */
  rows?: number;
  /** It takes line breaks, though it starts with one row. */
  multiline?: boolean;
  placeholder?: string;
  /** The longest value taken. */
  limit?: number;
  /** Opens the editor for a large value. It is passed in so that fields which take little do not load it. */
  openLarge?: typeof openLargeField;
  /** The first value is only an example: it is selected on the first visit, so that a paste replaces it. */
  startsWithExample?: boolean;
  /** Buttons beside the label. */
  actions?: JSX.Element;
  handle?: (handle: FieldHandle) => void;
}

/** A text box that hands a large value to an editor, and keeps what was typed before it woke. */
export function Field(props: FieldProps): JSX.Element {
  const id = createUniqueId();
  const initial = untrack(() => props.value);
  let held = initial;
  let box!: HTMLTextAreaElement;
  let large: LargeField | undefined;
  let written: string | undefined;

  const fits = (length: number): boolean => {
    const limit = props.limit ?? WIDGET_LIMIT;
    if (length > limit) announce(tooLongFor(length, limit));
    return length <= limit;
  };

  const report = (text: string, isStep: boolean): void => {
    held = text;
    dismissAnnouncement();
    ((isStep && props.onReplace) || props.onInput)(text);
  };

  const select = (span: Span): void => {
    if (large) return large.select(span);
    const [start, end] = [span.start, span.end].map((offset) => asShown(held.slice(0, offset)).length);
    // A browser scrolls to the caret when a field gets the focus, but not when its selection is set.
    box.blur();
    box.setSelectionRange(start, start);
    box.focus();
    box.setSelectionRange(start, end);
  };

  const showInBox = (text: string, caret?: number): void => {
    large?.close();
    large = undefined;
    box.value = written = asShown((held = text));
    if (caret !== undefined) box.selectionStart = box.selectionEnd = asShown(text.slice(0, caret)).length;
  };

  const show = (text: string, caret?: number): void => {
    if (!props.openLarge || !isLarge(text)) return showInBox(text, caret);
    held = text;
    if (large) return large.setText(text);
    const parts = {
      box,
      label: props.label,
      fits,
      onEdit: report,
      onUndo: props.onUndo,
      onRedo: props.onRedo,
      onShrink: showInBox,
    };
    large = props.openLarge(parts, text, caret === undefined ? undefined : { start: caret, end: caret });
  };

  const onInput = (event?: InputEvent): void => {
    const text = afterEdit(held, box.value);
    if (!fits(text.length)) return showInBox(held);
    // eslint-disable-next-line baseline-js/use-baseline -- Where it is missing, no composition is assumed.
    const hasGrownLarge = isLarge(text) && !isLarge(held) && !event?.isComposing;
    if (hasGrownLarge) show(text, trueOffset(text, box.selectionEnd));
    report(text, hasGrownLarge);
  };

  /** Makes an edit that the textarea must not see, because laying it out would take too long. */
  const takeOver = (event: Event, inserted: string): void => {
    if (inserted.length + box.value.length <= LONGEST_PLAIN) return;
    const [start, end] = [box.selectionStart, box.selectionEnd].map((offset) => trueOffset(held, offset));
    const head = held.slice(0, start) + asShown(inserted);
    const text = head + held.slice(end);
    if (!fits(text.length)) return event.preventDefault();
    if (!props.openLarge) return;
    event.preventDefault();
    // Showing it lays the page out, so the page is changed first.
    report(text, true);
    if (held === text) show(text, head.length);
  };

  const onBeforeInput = (event: InputEvent): void => {
    const { inputType, data } = event;
    // The browser's older undo steps belong to a text that has since been overwritten.
    if (inputType === 'historyUndo' && box.value === written) event.preventDefault();
    else if (inputType === 'insertText' && data) takeOver(event, data);
    else if (inputType === 'insertLineBreak' && !props.rows && !props.multiline) {
      event.preventDefault();
      props.onEnter?.();
    }
  };

  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text/plain');
    if (pasted) takeOver(event, pasted);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
    if ((event.shiftKey || /y/i.test(event.key) ? props.onRedo : props.onUndo)?.()) event.preventDefault();
  };

  let visited = false;
  const selectExample = ({ type }: Event): void => {
    if (props.startsWithExample && !visited && held === initial) box.select();
    visited ||= type === 'click';
  };

  onMount(() => {
    props.handle?.({ select });
    if (isLarge(initial)) show(initial);
    else if (box.value !== asShown(initial)) onInput();
    onCleanup(() => large?.close());
    createEffect(
      on(
        () => props.value,
        (value) => value !== held && show(value),
      ),
    );
  });

  return (
    <div class="field" style={{ '--rows': props.rows }}>
      <div class="field-head">
        <label class="label" for={id} onClick={() => large?.select({ start: 0, end: 0 })}>
          {props.label}
        </label>
        {props.actions}
      </div>
      <textarea
        ref={(element) => (box = element)}
        id={id}
        rows={props.rows ?? 1}
        placeholder={props.placeholder}
        spellcheck="false"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        translate="no"
        textContent={import.meta.env.SSR ? `\n${initial}` : isLarge(initial) ? '' : initial}
        onFocus={selectExample}
        onClick={selectExample}
        onInput={onInput}
        onKeyDown={onKeyDown}
        on:beforeinput={onBeforeInput}
        onPaste={onPaste}
      />
    </div>
  );
}
