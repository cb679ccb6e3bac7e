import type { Span } from '../../../lib/base/span.ts';
import { announceLoadFailure } from '../announce.ts';
import { asShown } from '../textarea-edit.ts';
import type { CreateEditor, Editor } from './editor.ts';
import { LONGEST_PLAIN, beginningOf, loadEditor } from './large-text.ts';

/** What the editor of a large value needs from its field. */
export interface FieldParts {
  box: HTMLTextAreaElement;
  label: string;
  fits(length: number): boolean;
  /** `isStep` marks an edit that the editor's own undo may not get to reverse. */
  onEdit(text: string, isStep: boolean): void;
  onUndo?: () => boolean;
  onRedo?: () => boolean;
  /** The text has become small, so the textarea takes it back. */
  onShrink(text: string, caret: number): void;
}

/** A large value in a field. It takes the textarea's place, and loses no key while it loads. */
export interface LargeField {
  setText(text: string): void;
  select(span: Span): void;
  close(): void;
}

type Input = KeyboardEvent | string;
const isText = (input: Input): input is string => typeof input === 'string';
const EDITING_KEY = /^(?:Enter|Backspace|Delete)$/;
const MOVING_KEY = /^(?:Home|End|Arrow\w+)$/;

export function openLargeField(parts: FieldParts, initial: string, selection?: Span): LargeField {
  const { box } = parts;
  const host = Object.assign(document.createElement('div'), { className: 'large-text' });
  const early: Input[] = [];
  const waiting = new AbortController();
  let [text, wanted] = [initial, selection];
  let editor: Editor | undefined;

  /** Reports the text with what was typed meanwhile, and gives it with its caret. */
  const reportTyping = (): [text: string, caret: number] => {
    const typed = early.filter(isText).join('');
    const at = wanted?.end ?? text.length;
    const edited = text.slice(0, at) + typed + text.slice(at);
    if (!parts.fits(edited.length)) return [text, at];
    parts.onEdit(edited, false);
    return [edited, at + typed.length];
  };

  const hold = (event: Event, input?: Input | null): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (input) early.push(input);
    // The result need not wait for the editor, unless a key has moved the caret.
    if (early.every(isText)) reportTyping();
  };
  const listening = { signal: waiting.signal, capture: true };
  box.addEventListener(
    'beforeinput',
    (event) => hold(event, event.inputType === 'insertText' ? event.data : undefined),
    listening,
  );
  box.addEventListener(
    'paste',
    (event) => hold(event, asShown(event.clipboardData?.getData('text/plain') ?? '')),
    listening,
  );
  const undo = (event: KeyboardEvent): void => {
    const lastEdit = early.findLastIndex((input) => isText(input) || EDITING_KEY.test(input.key));
    early.length = Math.max(lastEdit, 0);
    // With no edit held, the field undoes the paste itself.
    if (lastEdit >= 0) hold(event);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const shortcut = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase();
    if (shortcut === 'z') undo(event);
    else if (shortcut === 'a' || EDITING_KEY.test(event.key) || MOVING_KEY.test(event.key))
      hold(event, event);
  };
  box.addEventListener('keydown', onKeyDown, listening);
  const stopWaiting = (): void => {
    waiting.abort();
    delete box.dataset.waiting;
  };
  box.dataset.waiting = '';
  box.value = asShown(beginningOf(text));

  const onEdit = (edited: string, caret: number, wasPasted: boolean): void => {
    const hasShrunk = edited.length <= LONGEST_PLAIN / 2 && !editor?.isComposing();
    parts.onEdit((text = edited), wasPasted || hasShrunk);
    // The editor is still in the middle of its update.
    if (hasShrunk)
      queueMicrotask(() => editor && parts.onShrink(text, text === edited ? caret : text.length));
  };

  const show = (createEditor: CreateEditor): void => {
    if (waiting.signal.aborted) return;
    const hadFocus = document.activeElement === box;
    stopWaiting();
    box.after(host);
    const created = (editor = createEditor(host, {
      ...parts,
      text,
      selection: wanted,
      accepts: parts.fits,
      onEdit,
    }));
    if (hadFocus) created.focus();
    box.hidden = true;

    for (const input of early.splice(0)) editor?.replay(input);
  };

  // Without the editor, the textarea holds all of the text. That is slow, but nothing is lost.
  const fallBack = (): void => {
    if (waiting.signal.aborted) return;
    stopWaiting();
    parts.onShrink(...reportTyping());
    announceLoadFailure();
  };
  loadEditor(text).then(show, fallBack);

  return {
    setText(next) {
      text = next;
      early.length = 0;
      if (editor) editor.setText(next);
      else box.value = asShown(beginningOf(next));
    },
    select(span) {
      wanted = span;
      (editor ?? box).focus();
      editor?.select(span);
    },
    close() {
      const hadFocus = editor?.hasFocus();
      stopWaiting();
      box.hidden = false;
      if (hadFocus) box.focus();
      editor?.destroy();
      editor = undefined;
      host.remove();
    },
  };
}
