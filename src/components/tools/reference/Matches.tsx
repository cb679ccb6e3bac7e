import { Show, createMemo, createSignal, type JSX } from 'solid-js';
import { classify } from '../../../lib/codec/character-class.ts';
import { counted } from '../../../lib/base/notation.ts';
import { remembering } from '../../../lib/base/remember.ts';
import type { Catalogue } from '../../../lib/tools/reference/catalogue.ts';
import { lookUp } from '../../../lib/tools/reference/look-up.ts';
import type { Named } from '../../../lib/tools/reference/name-list.ts';
import { rowFor, type Row } from '../../../lib/tools/reference/row.ts';
import { createResult } from '../../ui/create-result.ts';
import { Message } from '../../ui/Message.tsx';
import { Progress } from '../../ui/Progress.tsx';
import { catalogues } from './catalogues.ts';
import { CharacterTable } from './CharacterTable.tsx';

const ROWS_AT_FIRST = 12;

/** Most rows stay from one key to the next, and a row that is the same object is not drawn again. */
const rowsOf = remembering(500, () => new Map<string, Row>());

function rememberedRow(named: Named): Row {
  const byName = rowsOf(named.text);
  const row = byName.get(named.name) ?? rowFor(named);
  byName.set(named.name, row);
  return row;
}

interface Search {
  query: string;
  /** Class ids, separated by spaces; empty for all. */
  classes: string;
  all: boolean;
}

function search(
  { query, classes, all }: Search,
  catalogue: Catalogue,
): { rows: Row[]; count: number; note?: string } {
  const { matches, note } = lookUp(query, catalogue);
  const kept = matches.filter(({ text }) => !classes || classes.split(' ').includes(classify(text)));
  return {
    rows: kept.slice(0, all ? undefined : ROWS_AT_FIRST).map(rememberedRow),
    count: kept.length,
    note: matches.length > 0 && kept.length === 0 ? 'Nothing that matches is in this class.' : note,
  };
}

export default function Matches(props: { query: string; classes: string }): JSX.Element {
  const [expanded, setExpanded] = createSignal<string>();
  const request = createMemo(() => ({
    query: props.query,
    classes: props.classes,
    all: expanded() === props.query,
  }));
  const whole = createResult(request, (current) => search(current, catalogues.whole));
  // While Unicode's names load, the table's own characters answer.
  const meanwhile = createResult(
    () => whole.stale() && request(),
    (current) => current && { ...search(current, catalogues.common), note: 'Searching all of Unicode…' },
  );
  const found = createMemo(() => (whole.stale() && meanwhile.value()) || whole.value());

  return (
    <div class="stack tight">
      <Progress of={whole} />
      <Show when={found()}>
        {(result) => (
          <>
            <p class="hint" role="status">
              <Message
                text={
                  (whole.status().state !== 'failed' && result().note) ||
                  counted(result().count, 'match', 'matches')
                }
              />
            </p>
            <CharacterTable rows={result().rows} />
            <Show when={result().count > result().rows.length}>
              <p>
                <button type="button" onClick={() => setExpanded(props.query)}>
                  Show {result().count - result().rows.length} more
                </button>
              </p>
            </Show>
          </>
        )}
      </Show>
    </div>
  );
}
