// Defines <masume-game piece="mines" level="expert">, a frame that loads near the screen and fits its game.
// In place of a piece it takes any link of the site, and its own text is a puzzle, a drill or a film.
// Other attributes become the page's parameters. For figures, it only fetches figures.js. See docs/embedding.md.
(() => {
  const site = new URL('.', document.currentScript.src);
  // The build fills in each embeddable page, as name: [title, height].
  const PIECES = {/* pages.yml */};
  const TEXTS = { learn: 'text', drill: 'text', film: 'script' };
  const NOT_PARAMETERS = /^(piece|link|id|class|style|title|sandbox|hidden|slot|autofocus|(data|aria)-.*|on.*)$/;

  if (customElements.get('masume-game')) return;

  /* typed-text.js */

  // The figures' own script is fetched when the first of them is near the screen.
  const near = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) {
      near.disconnect();
      search.disconnect();
      document.head.appendChild(document.createElement('script')).src = `${site}figures.js`;
    }
  }, { rootMargin: '300px' });
  const search = forEachMatch(`masume-figure,${FENCES}`, (element) => near.observe(element));

  customElements.define('masume-game', class extends HTMLElement {
    connectedCallback() {
      const shadow = this.shadowRoot || this.attachShadow({ mode: 'open' });
      // Only its page, query and fragment count, so a link to another copy of the site plays from this one.
      const link = document.createElement('a');
      if (this.hasAttribute('link')) link.href = this.getAttribute('link');
      const linked = link.pathname.replace(/\/(index\.html)?$/, '').split('/').pop();
      const named = this.hasAttribute('link') ? 'link' : 'piece';
      const work = workIn(link, site, Object.keys(PIECES));
      const piece = work || (named === 'link' ? linked : this.getAttribute('piece') || '').normalize('NFKC').trim().toLowerCase();
      whenParsed(() => {
        const hasText = Object.hasOwn(TEXTS, piece) && named === 'piece';
        giveArticleBack(this, hasText);
        if (hasText) takeOwnTextBack(this);
      });
      if (!work && !Object.hasOwn(PIECES, piece)) {
        shadow.textContent = `masume-game: ${named}="${piece}" is not one of ${Object.keys(PIECES).join(', ')}.`;
        return;
      }
      const [title, height] = PIECES[piece] || [linked, 580];
      const address = new URL(`${piece}/index.html${link.search}${link.hash}`, site);
      address.searchParams.set('embed', 1);
      for (const { name, value } of this.attributes) {
        if (!NOT_PARAMETERS.test(name)) address.searchParams.set(name, value || '1');
      }
      // A private board's name is its key, which must stay out of the host's log.
      const board = address.searchParams.get('board');
      if (/^p-/i.test(board)) {
        address.searchParams.delete('board');
        address.hash = `board=${board}`;
      }

      // The space is held from the start, so the article does not jump when the game arrives.
      const box = document.createElement('div');
      box.style.height = `${height}px`;
      // In a flex row, an element with no width of its own would shrink to nothing.
      const style = document.createElement('style');
      style.textContent = ':host{width:100%;min-width:0}';
      shadow.replaceChildren(style, box);
      this.style.display ||= 'block';

      const frame = document.createElement('iframe');
      frame.title = this.title || title;
      frame.allow = 'clipboard-write; gamepad; web-share';
      frame.style.cssText = 'display:block;width:100%;height:100%;border:0';
      if (this.autofocus) frame.onload = () => frame.contentWindow.focus();
      if (this.hasAttribute('sandbox')) frame.sandbox = this.getAttribute('sandbox');

      this.observer = new IntersectionObserver((entries) => {
        if (entries.some((entry) => entry.isIntersecting)) {
          this.observer.disconnect();
          const text = typedIn(this).trim();
          const name = TEXTS[piece];
          if (text && name && !address.hash) address.hash = `${name}=${encodeURIComponent(text)}`;
          frame.src = address;
          box.append(frame);
        }
      }, { rootMargin: '300px' });
      const watch = () => this.observer.observe(box);
      if (TEXTS[piece]) whenParsed(watch);
      else watch();

      this.listener = ({ source, data }) => {
        if (!source || source !== frame.contentWindow || !data) return;
        if (data.masume === 'size') {
          box.style.height = `${data.detail.height}px`;
        } else if (data.masume === 'start' || data.masume === 'end') {
          const detail = { piece, ...data.detail };
          this.dispatchEvent(new CustomEvent(`masume-${data.masume}`, { bubbles: true, composed: true, detail }));
        }
      };
      addEventListener('message', this.listener);
    }

    disconnectedCallback() {
      this.observer?.disconnect();
      removeEventListener('message', this.listener);
    }
  });
})();
