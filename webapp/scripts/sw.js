// Keeps one whole version of the site for offline use. The build puts VERSION and FILES (path: stamp) above this.
// Every project of a GitHub user shares one origin, so the cache's name includes this site's scope.
const PREFIX = `masume ${registration.scope} `;
const CACHE = PREFIX + VERSION;
let filling = null;

// Just after a deploy, a host's cache may still give out older files. Then this version is not installed, and the
// browser tries again on a later visit. Hosts rewrite pages, so a page is known by its stamp; code is known by its name.
async function download(path) {
  const response = await fetch(path, { cache: 'no-cache', priority: 'low' });
  const type = response.headers.get('Content-Type') || '';
  const body = await response.blob();
  const right = FILES[path] ? (await body.text()).includes(FILES[path]) : !type.startsWith('text/html');
  if (!response.ok || !right) throw new Error(`${path} is of another deploy`);
  // A response that was redirected, as index.html is on some hosts, may not answer a navigation. A copy may.
  return [path, new Response(body, { headers: { 'Content-Type': type } })];
}

async function fill() {
  const downloads = await Promise.all(Object.keys(FILES).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(([path, response]) => cache.put(path, response)));
}

// Another project of the origin may delete every cache that is not its own.
function refill() {
  filling ||= fill().catch(() => {}).finally(() => { filling = null; });
  return filling;
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(event, path) {
  const cached = await caches.match(path, { cacheName: CACHE });
  if (!cached) event.waitUntil(refill());
  return cached || fetch(event.request);
}

addEventListener('install', (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener('activate', (event) => event.waitUntil(activate()));
addEventListener('fetch', (event) => {
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname;
  if (event.request.method !== 'GET' || !address.startsWith(registration.scope)) return;
  const path = address.slice(registration.scope.length).replace(/(^|\/)$/, '$1index.html');
  const [, collection, work] = /^(works\/[^/]+\/)([^/.]+)(\/index\.html)?$/.exec(path) || [];
  if (Object.hasOwn(FILES, path)) {
    event.respondWith(answer(event, path));
  } else if (Object.hasOwn(FILES, `${path}/index.html`)) {
    event.respondWith(Response.redirect(`${address}/${url.search}`));
  } else if (event.request.mode === 'navigate' && Object.hasOwn(FILES, `${collection}index.html`)) {
    // A work's own page is not kept, but its collection's page holds all of it.
    const within = `${registration.scope}${collection}index.html${url.search}#work-${work}`;
    event.respondWith(fetch(event.request).catch(() => Response.redirect(within)));
  }
});
