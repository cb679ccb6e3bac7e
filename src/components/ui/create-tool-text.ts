import { batch, createSignal, untrack, type Accessor } from 'solid-js';
import { LIMITS } from '../../lib/base/limits.ts';
import type { Span } from '../../lib/base/span.ts';
import { announce, dismissAnnouncement } from './announce.ts';
import { tooLongFor, type FieldHandle } from './Field.tsx';

/** A tool's text: what replaces it can be undone, and findings can point into its field. */
export interface ToolText {
  /**
   * Replaces the text in a way that `undo` reverses, or refuses a text that is too long and gives false.
   * `revert` takes back whatever else changes along with it, such as settings.
   */
  replace(text: string, revert?: () => void): boolean;
  /** The same for a link. Nothing is lost, and so nothing is to undo, while the text is the page's own example. */
  open(text: string, revert?: () => void): void;
  /** True until the text is next changed in another way. */
  canUndo: Accessor<boolean>;
  /** False if there is nothing to undo. */
  undo(): boolean;
  /** Brings back the text that `undo` last took away, unless settings went with it. */
  redo(): boolean;
  /** Replaces the text and focuses its field, since the button that did it is about to go. */
  repair(text: string): void;
  /** Focuses the field with a stretch selected. */
  select(span: Span): void;
  attach(field: FieldHandle): void;
}

const MOST_STEPS = 20;

interface Step {
  before: string;
  after: string;
  revert?: () => void;
}

export function createToolText(text: Accessor<string>, setText: (text: string) => void): ToolText {
  const [steps, setSteps] = createSignal<Step[]>([]);
  const example = untrack(text);
  const canUndo = (): boolean => steps().at(-1)?.after === text();
  let field: FieldHandle | undefined;
  let undone: Step | undefined;
  const select = (span: Span): void => field?.select(span);
  const replace = (after: string, revert?: () => void): boolean => {
    if (after.length > LIMITS.input) {
      announce(tooLongFor(after.length, LIMITS.input));
      return false;
    }
    const last = steps().at(-1);
    // What was typed since the last step is a step too, so that undoing can go on past it.
    const typing = last && !canUndo() ? [{ before: last.after, after: text() }] : [];
    setSteps([...steps(), ...typing, { before: text(), after, revert }].slice(-MOST_STEPS));
    dismissAnnouncement();
    setText(after);
    return true;
  };
  return {
    canUndo,
    replace,
    select,
    attach: (handle) => void (field = handle),
    repair(after) {
      replace(after);
      select({ start: 0, end: 0 });
    },
    open: (after, revert) =>
      void (text() === example && steps().length === 0 ? setText(after) : replace(after, revert)),
    redo: () => undone?.before === text() && !undone.revert && replace(undone.after),
    undo() {
      const last = canUndo() && steps().at(-1);
      if (!last) return false;
      undone = last;
      batch(() => {
        setSteps(steps().slice(0, -1));
        setText(last.before);
        last.revert?.();
      });
      return true;
    },
  };
}
