// Defines <masume-figure>, and wraps each code fence of ours in one. The drawing and the buttons are FigureScript's.
// See docs/embedding.md.
(() => {
  const site = `${new URL('.', document.currentScript.src)}`;
  // The build fills these in: the embeddable pages, each text in Japanese and English, and what a figure is made of.
  const { pages, texts, markup, styles } = {/* build */};
  const PIECES = { fumen: 'drill', 'masume-blocks': 'drill', 'masume-mines': 'learn', 'masume-film': 'film' };
  const ROW = 'masume-figures';
  const LONGEST_TASK_MILLIS = 150;

  if (customElements.get('masume-figure')) return;

  // TeaVM's module would otherwise go to the article's own module loader, or into its globals.
  const java = {};
  ((exports, define) => {
    /* compiled */
  })(java);

  /* typed-text.js */

  // A content security policy lets this sheet through, unlike a style element.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  const template = document.createElement('template');
  template.innerHTML = markup;
  const stillness = matchMedia('(prefers-reduced-motion: reduce)');

  // From 0 to 1, and the opacity. A computed colour keeps the space in which it was written.
  const lightnessOf = (colour) => {
    const [first, second, third, alpha = 1] = colour.replace(/^color\(\S+/, '').match(/-?[\d.]+(e-\d+)?|none/g).map((it) => +it || 0);
    const mixed = 0.3 * first + 0.6 * second + 0.1 * third;
    return [/^ok/.test(colour) ? first : /^l/.test(colour) ? first / 100 : /^rgb/.test(colour) ? mixed / 255 : mixed, alpha];
  };

  // By the nearest background, or where none is set, by the text.
  const liesOnDark = (element) => {
    for (let box = element; box; box = box.parentElement) {
      const [lightness, alpha] = lightnessOf(getComputedStyle(box).backgroundColor || 'rgba(0,0,0,0)');
      if (alpha > 0.5) return lightness < 0.5;
    }
    return lightnessOf(getComputedStyle(element).color || 'rgb(0,0,0)')[0] > 0.5;
  };

  // A game is far taller than its figure. Where it cannot fit, its floor and its buttons matter most.
  const keepInView = (game) => {
    const { top, bottom, height } = game.getBoundingClientRect();
    if (top < innerHeight && bottom > 0) game.scrollIntoView({ block: height > innerHeight ? 'end' : 'nearest' });
  };

  // A figure in a closed section hears of no change of colours, but its size changes when it is shown.
  const shown = new ResizeObserver((entries) => entries.forEach(({ target }) => {
    target.followTheme();
    if (target.hasAttribute('playing')) keepInView(target);
  }));
  addEventListener('transitionend', (event) => {
    if (event.propertyName === 'background-color') matchesIn(event.target, 'masume-figure').forEach((it) => it.followTheme());
  });

  // All are asked for their background before any is drawn, or the browser would work its styles out anew for each.
  const waiting = new Set();
  const drawWaiting = () => {
    const figures = [...waiting].filter((it) => it.isConnected).map((it) => [it, liesOnDark(it)]);
    const deadline = performance.now() + LONGEST_TASK_MILLIS;
    waiting.clear();
    for (const [figure, dark] of figures) {
      if (performance.now() < deadline) figure.draw(dark);
      else waiting.add(figure);
    }
    if (waiting.size) setTimeout(drawWaiting);
  };
  const request = (figure) => {
    if (!waiting.size) whenParsed(() => queueMicrotask(drawWaiting));
    waiting.add(figure);
  };

  // A host's work has a script that tells the link with its text. Unlike a fetch, that needs no CORS header.
  const workScripts = new Map();
  const scriptOf = (work) => {
    if (!workScripts.has(work)) {
      const script = Object.assign(document.createElement('script'), { src: `${site}${work}/link.js` });
      script.done = new Promise((done) => {
        script.onload = script.onerror = () => done(script.isDone = true);
      });
      workScripts.set(work, document.head.appendChild(script));
    }
    return workScripts.get(work);
  };

  const rowBeside = (node, way) => {
    const next = node[way];
    const isNothing = next?.nodeName === '#comment' || (next?.nodeName === '#text' && !next.data.trim());
    return isNothing ? rowBeside(next, way) : next?.className === ROW ? next : null;
  };

  // Many themes make their column by placing each block of an article, so neighbours among its paragraphs share one block.
  const joinRow = (figure) => {
    const after = rowBeside(figure, 'nextSibling');
    const row = rowBeside(figure, 'previousSibling') || figure.parentNode.insertBefore(document.createElement('div'), figure);
    row.className = ROW;
    row.append(figure, ...(after?.children || []));
    after?.remove();
  };

  customElements.define('masume-figure', class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: 'open' }).adoptedStyleSheets = [sheet];
      this.shadowRoot.append(document.createElement('slot'));
      this.shadowRoot.addEventListener('transitionend', () => this.followTheme());
      const watched = { childList: true, characterData: true, subtree: true, attributeFilter: ['piece', 'link', 'lang'] };
      new MutationObserver(() => request(this)).observe(this, watched);
    }

    connectedCallback() {
      shown.observe(this);
      whenParsed(() => {
        if (this.isSettled || !this.isConnected) return;
        this.isSettled = true;
        if (!this.fence) giveArticleBack(this, !this.hasAttribute('link'));
        if (!this.fence && !this.hasAttribute('link')) takeOwnTextBack(this);
        if (this.fence || this.parentNode.querySelector(':scope > p')) joinRow(this);
      });
      request(this);
    }

    disconnectedCallback() {
      shown.unobserve(this);
    }

    followTheme() {
      const whole = this.shadowRoot.querySelector('.whole');
      if (whole && whole.hasAttribute('data-dark') !== liesOnDark(this)) {
        whole.toggleAttribute('data-dark');
        whole.dispatchEvent(new Event('themechange'));
      }
    }

    draw(dark) {
      const language = /^ja/i.test(this.closest('[lang]')?.lang || navigator.language) ? 'ja' : 'en';
      const link = document.createElement('a');
      if (this.hasAttribute('link')) link.href = this.getAttribute('link');
      const work = workIn(link, site, pages.split(' '));
      if (work) {
        const script = scriptOf(work);
        if (!script.isDone) return void script.done.then(() => request(this));
        link.href = site + (script.links?.[language] || '');
      }
      // The empty lines that blog engines add would put a message's line number out.
      const text = (this.fence ? typedIn(codeOf(this)).replace(/^\n/, '') : typedIn(this).replace(/\s*\n\s*/g, '\n').trim()).trimEnd();
      const piece = this.fence === 'fumen' ? 'fumen' : this.getAttribute('piece') || '';
      const source = { piece, link: link.href, text, site, pages, language };
      if (JSON.stringify(source) === this.drawn) return;
      this.drawn = JSON.stringify(source);

      const whole = template.content.firstChild.cloneNode(true);
      whole.toggleAttribute('data-dark', dark);
      const refusal = java.draw(whole, { ...source, still: stillness.matches, wordsOf: (key) => texts[key][language === 'ja' ? 0 : 1] });
      const message = Object.assign(document.createElement('p'), { className: 'refusal', textContent: refusal });
      this.shadowRoot.replaceChildren(...(refusal ? [document.createElement('slot'), message] : [whole]));
      this.toggleAttribute('refused', !!refusal);
      this.removeAttribute('playing');
    }
  });

  // Line numbers, where a generator writes them, lie in a cell or a code element of their own before it.
  const codeOf = (block) => [...block.querySelectorAll('code,pre')].pop() || block;

  // The fence stays in the page, inside its figure, and shows again if it has an error.
  const wrap = (named) => {
    const language = /(?:^|\s)language-(fumen|masume-\S+)(\s|$)/i.exec(named.getAttribute('class'))?.[1] || named.dataset.lang || '';
    const piece = PIECES[language.toLowerCase()];
    const block = named.closest('pre') || named;
    if (!pages.includes(piece) || !matchesIn(block, 'pre').length || block.closest('masume-figure,[contenteditable=true]')) return;
    // A highlighter's own box would stay behind, empty.
    const box = block.closest('.highlight');
    const fence = box?.childElementCount === 1 && box.querySelectorAll(FENCES).length === 1 ? box : block;
    const { parentNode, nextSibling } = fence;
    const figure = document.createElement('masume-figure');
    figure.fence = language.toLowerCase();
    figure.setAttribute('piece', piece);
    figure.append(fence);
    parentNode?.insertBefore(figure, nextSibling);
  };
  whenParsed(() => forEachMatch(FENCES, wrap));
})();
