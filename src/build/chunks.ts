import type { ViteUserConfig } from 'astro';

/**
 * Modules that nearly always load together, by the end of their path. One chunk compresses far better than a
 * dozen small ones. The worker imports `core` and `profiles`, so nothing there may touch the document as it loads.
 */
const GROUPS: Readonly<Record<string, readonly string[]>> = {
  core: [
    'base/lazy',
    'base/span',
    'base/notation',
    'base/invisible',
    'base/smallest-edit',
    'codec/profile',
    'host/to-ascii',
    'lib/url/query',
    'url/split',
    'ui/announce',
    'ui/clipboard',
    'ui/paths',
    'ui/language',
  ],
  profiles: ['url/profiles', 'codec/request', 'convert/convert', 'convert/link', 'convert/round-trip'],

  islands: [
    'dist/solid',
    'dist/web',
    'dist/store',
    'solid-js/dist/client',
    'ui/after-paint',
    'ui/Field',
    'ui/Data',

    'ui/Verdict',

    'ui/link',
    'ui/create-result',
    'ui/Select',
    'ui/Checkbox',
    'ui/Progress',
    'ui/on-demand',
  ],
  widget: ['ui/Widget', 'ui/OpenInTool', 'ui/Choice'],
  results: ['ui/Output', 'worker/in-worker'],
  tools: [
    'ui/download',
    'ui/file-handlers',
    'ui/on-link',
    'ui/CopyLink',
    'ui/ToolInput',
    'ui/create-tool-text',
    'ui/Panel',
  ],
};

const patternFor = (...names: readonly string[]): RegExp => new RegExp(`/(${names.join('|')})\\.(js|tsx?)$`);

export const CHUNK_GROUPS = Object.entries(GROUPS).map(([name, modules], index, all) => ({
  name,
  test: patternFor(...modules),
  priority: all.length - index,
}));

/** Fails the build when a module named above was moved or removed. */
export function checkChunkGroups(): NonNullable<ViteUserConfig['plugins']>[number] {
  return {
    name: 'check-chunk-groups',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle() {
      const ids = [...this.getModuleIds()];
      const missing = Object.values(GROUPS)
        .flat()
        .filter((name) => !ids.some((id) => patternFor(name).test(id)));
      if (missing.length > 0) this.error(`In src/build/chunks.ts, no module matches: ${missing.join(', ')}.`);
    },
  };
}
