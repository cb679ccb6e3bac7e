import { Show, batch, createSignal, untrack, type JSX } from 'solid-js';
import { counted } from '../../../lib/base/notation.ts';
import type { PageRequest } from '../../../lib/tools/audit/audit.ts';
import type { AuditReport } from '../../../lib/tools/audit/report.ts';
import { createToolText } from '../../ui/create-tool-text.ts';
import { Data } from '../../ui/Data.tsx';
import { ExampleButtons } from '../../ui/ExampleButtons.tsx';
import { createFileHandlers } from '../../ui/file-handlers.ts';
import { onLink } from '../../ui/on-link.ts';
import { ToolInput } from '../../ui/ToolInput.tsx';
import { createAuditJob } from './create-audit.ts';
import { EXAMPLES } from './examples.ts';
import { Report } from './Report.tsx';

export default function Audit(props: { example: AuditReport }): JSX.Element {
  const [request, setRequest] = createSignal<PageRequest>({
    source: EXAMPLES[0][1],
    name: '',
    showSecrets: false,
  });
  const text = (): string => {
    const { source } = request();
    return typeof source === 'string' ? source : '';
  };
  const fileSize = (): number | undefined => (request().source as Partial<Blob>).size;
  const setText = (source: string): void => void setRequest({ ...request(), source, name: '' });
  const history = createToolText(text, setText);
  const result = createAuditJob(
    'audit',
    request,
    untrack(() => props.example),
  );
  let filePicker!: HTMLInputElement;

  const open = (file?: File): void =>
    file &&
    batch(() => {
      // The file is streamed, and never put into the field. Undo brings back what was there.
      if (text()) history.replace('');
      setRequest({ source: file, name: file.name, showSecrets: false });
    });
  const { onDrag, onPick } = createFileHandlers(open);
  onLink(['input'], (fields) => history.open(fields.get('input') ?? ''));

  return (
    <div class="stack" onFocusIn={() => result.warm()} onDragOver={onDrag} onDrop={onDrag}>
      <div class="stack tight">
        <ToolInput
          value={text()}
          onInput={setText}
          rows={request().name ? 1 : 5}
          placeholder={
            request().name
              ? 'Paste here to audit a text in place of the file'
              : 'Paste or drop a list of URLs, an access log, a sitemap, a HAR, a CSV, Markdown or HTML'
          }
          history={history}
          actions={
            <button type="button" onClick={() => filePicker.click()}>
              Open file
            </button>
          }
        />
        <input ref={(element) => (filePicker = element)} type="file" hidden onChange={onPick} />
        <div class="row tight audit-bar">
          <Show
            when={request().name}
            fallback={<ExampleButtons examples={EXAMPLES} onChoose={history.replace} />}
          >
            <span class="label">File</span>
            <Data text={request().name} />
            <span class="hint">{counted(fileSize() ?? 0, 'byte')}</span>
          </Show>
        </div>
      </div>
      <Report
        of={result}
        request={request()}
        onShowSecrets={(showSecrets) => setRequest({ ...request(), showSecrets })}
      />
    </div>
  );
}
