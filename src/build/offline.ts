import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { generateSW } from 'workbox-build';

/** Answers an address that is not stored as it stands. Its source is copied into the service worker. */
async function otherAddress({ url, request }: { url: URL; request: Request }): Promise<Response> {
  // Stored files have their revision in the query.
  const stored = (path: string): Promise<Response | undefined> => caches.match(path, { ignoreSearch: true });
  if (await stored(`${url.pathname}/index.html`))
    return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
  return fetch(request).catch(async () => {
    const page = await stored('404.html');
    return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
  });
}

/** Writes the service worker, which stores the whole site. It must be the last step of the build. */
export function offline(): AstroIntegration {
  return {
    name: 'offline',
    hooks: {
      async 'astro:build:done'({ dir, logger }) {
        const { count, size, warnings } = await generateSW({
          globDirectory: fileURLToPath(dir),
          globPatterns: ['**/*'],
          globIgnores: ['sitemap*', 'pagefind/*{ui,highlight,unknown}*'],
          swDest: fileURLToPath(new URL('sw.js', dir)),
          dontCacheBustURLsMatching: /^_astro\//,
          // Pagefind adds a timestamp to its requests.
          ignoreURLParametersMatching: [/./],
          inlineWorkboxRuntime: true,
          sourcemap: false,
          clientsClaim: true,
          runtimeCaching: [
            { urlPattern: ({ request }) => request.mode === 'navigate', handler: otherAddress },
          ],
          // A new release waits for the reader's word, since open tabs may still load the old one's chunks.
          skipWaiting: false,
        });
        if (warnings.length > 0) throw new Error(warnings.join('\n'));
        logger.info(`The service worker stores ${count} files, ${(size / 1e6).toFixed(1)} MB.`);
      },
    },
  };
}
