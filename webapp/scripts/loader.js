// Runs before the first paint: asks for the page's code as Wasm or, failing that, as JavaScript, and sets the language and the colours.
// It stays ES5, which is what HtmlUnit reads.
(function () {
  var html = document.documentElement;
  var root = html.getAttribute('data-root');
  var hasCode = html.getAttribute('data-js');
  var overHttp = /^http/.test(location.protocol);

  // In any letter case, full-width or not.
  function keyword(text) {
    return text.normalize('NFKC').trim().toLowerCase();
  }

  function parameter(name) {
    var found = [];
    new URLSearchParams(location.search).forEach(function (value, key) {
      if (keyword(key) === name) found.push(keyword(value));
    });
    return found[0] || '';
  }

  function saved(setting) {
    try {
      return localStorage.getItem('masume.setting.' + setting).replace('1:', '');
    } catch (blockedOrUnset) {
      return '';
    }
  }

  function firstOf(candidates, allowed) {
    return candidates.filter(function (candidate) {
      return allowed.test(candidate);
    })[0];
  }

  // As WCAG defines it. Two colours have the contrast (lighter + 0.05) / (darker + 0.05).
  function luminance(rgb) {
    return [0.2126, 0.7152, 0.0722].reduce(function (sum, weight, i) {
      var part = rgb[i] / 255;
      return sum + weight * (part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4));
    }, 0);
  }

  // Moves a colour toward black (0) or white (255) until its luminance is within the bounds.
  function shade(rgb, toward, least, most) {
    if (luminance(rgb) >= least && luminance(rgb) <= most) return 'rgb(' + rgb.map(Math.round) + ')';
    return shade(rgb.map(function (part) {
      return part + (toward - part) / 20;
    }), toward, least, most);
  }

  // The bounds keep a contrast of 4.5 with every background in theme.css that has such text on it.
  function useAccent(hex) {
    var rgb = hex.match(/\w\w/g).map(function (part) {
      return parseInt(part, 16);
    });
    html.style.setProperty('--custom-accent', 'rgb(' + rgb + ')');
    html.style.setProperty('--custom-on-accent', 1.05 / (luminance(rgb) + 0.05) < 4.5 ? 'black' : 'white');
    html.style.setProperty('--custom-on-light', shade(rgb, 0, 0, 0.14));
    html.style.setProperty('--custom-on-dark', shade(rgb, 255, 0.26, 1));
  }

  function whenParsed(action) {
    if (document.readyState === 'loading') {
      document.addEventListener('DOMContentLoaded', action);
    } else {
      action();
    }
  }

  function url(kind) {
    return root + html.getAttribute('data-' + kind);
  }

  function showFailure() {
    whenParsed(function () {
      document.getElementById('fatal').removeAttribute('hidden');
      document.getElementById('fatal-reload').onclick = function () {
        location.reload();
      };
    });
  }

  function start(main, engine) {
    whenParsed(function () {
      removeLikeness();
      // First, because what the styles hide until then cannot take the focus that main gives it.
      html.setAttribute('data-engine', engine);
      main([], function (error) {
        if (!error) return;
        showFailure();
        throw error;
      });
      carryOutEarlyInput();
    });
  }

  // A cached page may name code that a later deploy has removed. Then the fresh page names other code.
  function reloadIfOutdated() {
    if (!overHttp || !window.fetch) return showFailure();
    fetch(location.href, { cache: 'reload' }).then(function (response) {
      return response.text();
    }).then(function (page) {
      var fresh = new DOMParser().parseFromString(page, 'text/html').documentElement.getAttribute('data-js');
      if (!fresh || fresh === html.getAttribute('data-js')) throw new Error('The code is missing');
      location.reload();
    }).then(null, showFailure);
  }

  function addScript(kind, loaded, failed) {
    var script = document.createElement('script');
    script.onload = loaded;
    script.onerror = failed;
    script.src = url(kind);
    document.head.appendChild(script);
  }

  function loadJs(reason) {
    console.info('Masume runs as JavaScript: ' + reason);
    addScript('js', function () {
      // Some hosts answer a missing file with a page.
      if (typeof window.main === 'function') start(window.main, 'js');
      else reloadIfOutdated();
    }, reloadIfOutdated);
  }

  // TeaVM is given the bytes, not the address, because some hosts send .wasm with the wrong type.
  function loadWasm() {
    var bytes = fetch(url('wasm')).then(function (response) {
      if (!response.ok) throw new Error(response.url + ' has the status ' + response.status);
      return response.arrayBuffer();
    });
    var runtime = new Promise(function (loaded, failed) {
      addScript('runtime', loaded, function () {
        failed(new Error(url('runtime') + ' cannot be loaded'));
      });
    });
    Promise.all([bytes, runtime]).then(function (arrived) {
      return TeaVM.wasmGC.load(arrived[0]);
    }).then(function (module) {
      start(module.exports.main, 'wasm');
    }, loadJs);
  }

  function loadCode() {
    if (parameter('engine') === 'js') loadJs('the address says engine=js');
    else if (!overHttp) loadJs('Wasm cannot be loaded from ' + location.protocol);
    else if (!window.WebAssembly) loadJs('this browser has no WebAssembly');
    else loadWasm();
  }

  // This comes first, because all else can be done while the request is on its way.
  if (hasCode) loadCode();

  html.lang = firstOf([parameter('lang'), saved('lang'), navigator.language.slice(0, 2), 'en'], /^(ja|en)$/);
  // A Minesweeper skin is that page's theme.
  var skins = html.getAttribute('data-page') === 'mines' ? [parameter('skin'), saved('mines.skin')] : [];
  var theme = { night: 'dark', paper: 'light' }[firstOf(skins, /^(night|paper)$/)];
  var system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  html.setAttribute('data-theme', firstOf([theme, parameter('theme'), saved('theme'), system], /^(light|dark)$/));
  var accent = firstOf([parameter('accent'), html.getAttribute('data-accent')], /^#?[0-9a-f]{6}$/);
  if (accent) useAccent(accent);
  if (/^(1|true)$/.test(parameter('embed'))) html.classList.add('embed');
  if (window.parent !== window) html.classList.add('framed');

  if (!hasCode) return;

  /* first-screen.js */

  // A manifest cannot be fetched from a file or a sandbox, and an embed is not to be installed.
  if (overHttp && window.parent === window) {
    var manifest = document.createElement('link');
    manifest.rel = 'manifest';
    manifest.href = root + 'manifest.webmanifest';
    document.head.appendChild(manifest);
  }

  // Extensions and some browsers inject scripts, whose errors stop nothing of ours.
  function isOurs(error, file) {
    var trace = file + ' ' + (error && error.stack);
    return /wasm-function|wasm:\/\//.test(trace) || /WebAssembly/.test(Object.prototype.toString.call(error))
      || ['js', 'runtime'].some(function (kind) {
        return trace.indexOf(html.getAttribute('data-' + kind)) >= 0;
      });
  }

  addEventListener('error', function (event) {
    // From a file or in a sandbox, the page's own code counts as another origin's, and the browser tells nothing of it.
    var untold = !event.filename && !event.error && (!overHttp || window.origin === 'null');
    if (untold || isOurs(event.error, event.filename)) showFailure();
  });
  addEventListener('unhandledrejection', function (event) {
    if (isOurs(event.reason, '')) showFailure();
  });
})();
