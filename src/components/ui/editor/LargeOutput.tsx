import { createEffect, createSignal, onCleanup, onMount, type JSX } from 'solid-js';
import { announceLoadFailure } from '../announce.ts';
import type { CreateEditor, Editor } from './editor.ts';
import { loadEditor } from './large-text.ts';

interface Props {
  label: string;
  text: string;
  marksEscapes: boolean;
  stale?: boolean;
  /** Hears when the editor is there, and when it is gone. */
  onEditor: (editor?: Editor) => void;
}

/** The editor for a large result. It takes no room until it has loaded. */
export function LargeOutput(props: Props): JSX.Element {
  const [editor, setEditor] = createSignal<Editor>();
  let host!: HTMLDivElement;
  let isGone = false;

  const show = (createEditor: CreateEditor): void => {
    if (isGone) return;
    host.hidden = false;
    props.onEditor(
      setEditor(
        createEditor(host, { label: props.label, text: props.text, marksEscapes: props.marksEscapes }),
      ),
    );
  };
  onMount(() => void loadEditor(props.text).then(show, announceLoadFailure));
  createEffect(() => editor()?.setText(props.text));
  onCleanup(() => {
    isGone = true;
    editor()?.destroy();
    props.onEditor();
  });

  return (
    <div
      ref={(element) => (host = element)}
      class="large-text"
      data-read-only
      aria-busy={props.stale}
      hidden
    />
  );
}
