// What is wrong with the way that a file writes a URL, rather than with the URL.
import { whole } from '../../base/span.ts';
import type { Finding } from '../../diagnose/finding.ts';
import { replacing } from '../../diagnose/matching.ts';
import type { Entry, FormatId } from './formats/format.ts';

export const RAW_AMPERSAND_ID = 'raw-ampersand-in-xml';

export const rawAmpersand = ({ url }: Entry): Finding => ({
  id: RAW_AMPERSAND_ID,
  severity: 'error',
  span: { start: url.indexOf('&'), end: url.indexOf('&') + 1 },
  title: 'An & that XML does not allow',
  message:
    'In XML, each «&» of a URL must be written «&amp;». A strict parser stops here, so a search engine may reject the whole file. Escape the finished URL for XML, once.',
  chapter: 'recipes#html-json-ini',
  fix: {
    label: 'write it as «&amp;» in the file',
    isSure: true,
    edits: replacing(url, whole(url), /&/g, '&amp;'),
  },
});

/** In markup one `&amp;` is right, so one that is left was not copied from anywhere: the writer escaped twice. */
export function inFormat(finding: Finding, format?: FormatId): Finding {
  if (finding.title !== 'Copied from HTML source' || (format !== 'sitemap' && format !== 'html'))
    return finding;
  return {
    ...finding,
    title: `Escaped twice for ${format === 'html' ? 'HTML' : 'XML'}`,
    message:
      'The file’s own escaping is off, and an entity is still in the URL: the file has something like «&amp;amp;». A client sends «&amp;», so the next key begins with «amp;». The URL was escaped before a template or a library escaped it again. Remove the first step.',
  };
}

export const asGuess = (finding: Finding): Finding =>
  finding.fix ? { ...finding, fix: { ...finding.fix, isSure: false } } : finding;
