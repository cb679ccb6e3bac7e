import { defaultKeymap, history, historyKeymap, insertNewline } from '@codemirror/commands';
import { search, searchKeymap } from '@codemirror/search';
import {
  EditorSelection,
  EditorState,
  Transaction,
  type Extension,
  type SelectionRange,
} from '@codemirror/state';
import { EditorView, drawSelection, keymap, lineNumbers, runScopeHandlers } from '@codemirror/view';
import { smallestEdit } from '../../../lib/base/smallest-edit.ts';
import { applyEdits, type Edit, type Span } from '../../../lib/base/span.ts';
import { asShown } from '../textarea-edit.ts';
import { escapes, invisibleCharacters, spaces, theme } from './drawing.ts';

export interface EditorOptions {
  label: string;
  text: string;
  /** What is selected and in view at first. */
  selection?: Span;
  /** Absent for a text that is only read. False refuses the edit. */
  accepts?: (length: number) => boolean;
  onEdit?: (text: string, caret: number, wasPasted: boolean) => void;
  /** Asked before the editor's own undo. True if the page undid something instead. */
  onUndo?: () => boolean;
  onRedo?: () => boolean;
  marksEscapes?: boolean;
}

/** A large text on screen. Offsets are those of the text, carriage returns included. */
export interface Editor {
  setText(text: string): void;
  /** Selects a stretch and scrolls to it. */
  select(span: Span): void;
  focus(): void;
  hasFocus(): boolean;
  isComposing(): boolean;
  /** Does what a key or some typing would have done, had the editor been there already. */
  replay(input: KeyboardEvent | string): void;
  destroy(): void;
}

/** A caret between CR and LF would let typing come between them, so it goes before the pair. */
const keepingCrlfWhole = EditorState.transactionFilter.of((transaction) => {
  const { head, empty } = transaction.newSelection.main;
  if (!transaction.selection || !empty || transaction.newDoc.sliceString(head - 1, head + 1) !== '\r\n')
    return transaction;
  return [transaction, { selection: EditorSelection.cursor(head - 1), sequential: true }];
});

/** The right arrow has to step over both, or it would be put back. */
function stepOverCrlf(view: EditorView): boolean {
  const { head, empty } = view.state.selection.main;
  const isBeforePair = empty && view.state.sliceDoc(head, head + 2) === '\r\n';
  if (isBeforePair) view.dispatch({ selection: { anchor: head + 2 }, scrollIntoView: true });
  return isBeforePair;
}

/** The commands for code, such as indenting and moving lines, would be surprises in a text box. */
const TEXT_BOX_KEYS = defaultKeymap.filter(
  ({ key = '' }) => !/Enter|[[\]/\\]|Alt-Arrow(?:Up|Down)|^(?:Shift-)?Mod-[ik]$|Alt-[Al]/.test(key),
);

function editing({ accepts, onUndo, onRedo }: EditorOptions): Extension {
  if (!accepts)
    return [EditorState.readOnly.of(true), spaces, EditorView.contentAttributes.of({ inputmode: 'none' })];
  return [
    history(),
    keymap.of([
      { key: 'Mod-z', run: () => !!onUndo?.() },
      ...['Mod-y', 'Mod-Shift-z'].map((key) => ({ key, run: () => !!onRedo?.() })),
      ...historyKeymap,
      { key: 'ArrowRight', run: stepOverCrlf },
      { key: 'Enter', run: insertNewline, shift: insertNewline },
    ]),
    EditorState.transactionFilter.of((transaction) =>
      !transaction.docChanged || accepts(transaction.newDoc.length) ? transaction : [],
    ),
    // As in any text box. A file's carriage returns do not come this way, and stay.
    EditorView.clipboardInputFilter.of(asShown),
    keepingCrlfWhole,
  ];
}

/** In a shadow root the editor adopts its styles, and so needs no style element that the policy would refuse. */
export function createEditor(host: HTMLElement, options: EditorOptions): Editor {
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  let { text } = options;
  let isSetFromOutside = false;

  const extensions = [
    // By default CR and CRLF would become LF.
    EditorState.lineSeparator.of('\n'),
    EditorView.contentAttributes.of({ 'aria-label': options.label, tabindex: '0' }),
    EditorView.lineWrapping,
    lineNumbers(),
    drawSelection(),
    search({ top: true }),
    editing(options),
    keymap.of([...searchKeymap, ...TEXT_BOX_KEYS]),
    invisibleCharacters,
    options.marksEscapes ? escapes : [],
    theme,
    EditorView.updateListener.of(({ docChanged, changes, state, transactions }) => {
      if (!docChanged || isSetFromOutside) return;
      const edits: Edit[] = [];
      changes.iterChanges((start, end, _from, _to, inserted) =>
        edits.push({ start, end, text: inserted.toString() }),
      );
      text = applyEdits(text, edits);
      options.onEdit?.(
        text,
        state.selection.main.head,
        transactions.some((each) => each.isUserEvent('input.paste')),
      );
    }),
  ];
  const rangeOf = ({ start, end }: Span): SelectionRange =>
    EditorSelection.range(Math.min(start, text.length), Math.min(end, text.length));
  const selection = options.selection && rangeOf(options.selection);
  const state = EditorState.create({ doc: text, selection, extensions });
  // Centring the caret would scroll the page too, just after a paste.
  const scrollTo = selection && EditorView.scrollIntoView(selection.from);
  const view = new EditorView({ root, parent: root, state, scrollTo });

  return {
    setText(next) {
      if (next === text) return;
      // Only what differs is replaced, which keeps the place that was scrolled to.
      const { start, end, text: insert } = smallestEdit(text, next);
      text = next;
      isSetFromOutside = true;
      view.dispatch({
        changes: { from: start, to: end, insert },
        annotations: Transaction.addToHistory.of(false),
        filter: false,
      });
      isSetFromOutside = false;
    },
    select(span) {
      const range = rangeOf(span);
      view.dispatch({ selection: range, effects: EditorView.scrollIntoView(range.from, { y: 'center' }) });
    },
    focus: () => view.focus(),
    hasFocus: () => !!root.activeElement,
    isComposing: () => view.composing,
    replay(input) {
      if (typeof input !== 'string') runScopeHandlers(view, input, 'editor');
      else
        view.dispatch(view.state.replaceSelection(input), { userEvent: 'input.type', scrollIntoView: true });
    },
    destroy: () => view.destroy(),
  };
}

export type CreateEditor = typeof createEditor;
