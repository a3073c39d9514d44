// Keeps one whole version of the site for offline use. The build puts VERSION and FILES (path: hash) above this.
// Every project of a GitHub user shares one origin, so the cache's name includes this site's scope.
const PREFIX = `masume ${registration.scope} `;
const CACHE = PREFIX + VERSION;

async function hashOf(response) {
  const digest = await crypto.subtle.digest('SHA-256', await response.arrayBuffer());
  return Array.from(new Uint8Array(digest, 0, 5), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

// Just after a deploy, a host's cache may still give out older files. Then this version is not installed,
// and the browser tries again on a later visit.
async function download(path) {
  const response = await fetch(path, { cache: 'no-cache' });
  if (!response.ok || await hashOf(response.clone()) !== FILES[path]) throw new Error(`${path} is of another deploy`);
  // A response that was redirected, as index.html is on some hosts, may not answer a navigation. A copy may.
  return [path, new Response(await response.blob(), { headers: { 'Content-Type': response.headers.get('Content-Type') } })];
}

async function install() {
  const downloads = await Promise.all(Object.keys(FILES).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(([path, response]) => cache.put(path, response)));
  // A running page has all of its code already, so taking over cannot disturb a game.
  await skipWaiting();
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener('install', (event) => event.waitUntil(install()));
addEventListener('activate', (event) => event.waitUntil(activate()));
addEventListener('fetch', (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const path = address.slice(registration.scope.length).replace(/(^|\/)$/, '$1index.html');
  if (event.request.method === 'GET' && address.startsWith(registration.scope) && Object.hasOwn(FILES, path)) {
    event.respondWith(caches.match(path, { cacheName: CACHE }).then((cached) => cached || fetch(event.request)));
  }
});
