// Defines <masume-game piece="mines" level="expert">, a frame that loads near the screen and fits its game.
// In place of a piece it takes any link of the site, and its own text is a puzzle, a drill or a film.
// Other attributes become the page's parameters. See docs/embedding.md.
(() => {
  const site = new URL('.', document.currentScript.src);
  // The build fills in each embeddable page, as name: [title, height].
  const PIECES = {/* pages.yml */};
  const TEXTS = { learn: 'text', drill: 'text', film: 'script' };
  const NOT_PARAMETERS = /^(piece|link|id|class|style|title|sandbox|hidden|slot|(data|aria)-.*|on.*)$/;

  if (customElements.get('masume-game')) return;

  // What the author typed. Blog engines turn line ends into elements, emoji into images, and leading # signs into headings.
  const typedIn = (node) => {
    const tag = node.nodeName;
    if (tag === '#text') return node.data;
    if (tag === 'IMG') return node.alt;
    const text = (/^H\d$/.test(tag) ? `${'#'.repeat(tag[1])} ` : '') + [...node.childNodes].map(typedIn).join('');
    if (/^T[DH]$/.test(tag)) return `${text}|`;
    return /^(BR|P|DIV|PRE|LI|TR|H\d)$/.test(tag) ? `\n${tag === 'TR' ? '|' : ''}${text}\n` : text;
  };

  // After a blank line, Markdown puts the closing tag into a paragraph, where a browser ignores it. The line end that
  // stood before the tag shows which paragraph that was. Without one, the work ends where prose begins.
  const isBlock = (node) => /^(P|DIV|H\d|[OU]L|PRE|TABLE|HR|BLOCKQUOTE|FIGURE|SCRIPT|MASUME-GAME)$/.test(node.nodeName);
  const isPlain = (node) => node?.nodeName === 'P' && !node.querySelector('masume-game');
  const tagIn = (block) =>
    isPlain(block) && [...block.childNodes].find((node) => /\n\n/.test(node.data) || (node === block.lastChild && /\n$/.test(node.data)));
  const SETTING = /^(title|question|mines|ask|goal|queue|hold|solution|map|card|scene|frames)[:：]|@/i;
  const PROSE = /[A-Z][a-z]{2}|[a-z]{2} [a-z]{2}|[ぁ-ん]{2}/;
  const isWork = (block) => isPlain(block) && typedIn(block).split('\n').every((line) => SETTING.test(line) || !PROSE.test(line));
  const nodesFrom = (node) => {
    const nodes = [];
    for (; node; node = node.nextSibling) nodes.push(node);
    return nodes;
  };

  // What followed the tag in its paragraph becomes a paragraph of the article.
  const cutAtTag = (block) => {
    const text = tagIn(block);
    const gap = text.data.indexOf('\n\n');
    if (gap < 0) return;
    const rest = document.createElement('p');
    rest.append(...nodesFrom(text.splitText(gap)));
    block.after(rest);
  };

  // An element that began its own block has swallowed the rest of the article.
  const giveArticleBack = (element, hasText) => {
    const blocks = [...element.children].filter(isBlock);
    if (!blocks.length || element.nextSibling?.nodeName === '#text') return;
    let article = element.nextSibling ? null : blocks[0];
    if (hasText) {
      if (!/\n/.test(element.firstChild.data)) return;
      const last = blocks.find((block) => tagIn(block) || block.nodeName === 'MASUME-GAME' || block.querySelector('masume-game'));
      if (last && tagIn(last)) {
        cutAtTag(last);
        article = last.nextSibling;
      } else if (article) {
        const mayAsk = !element.firstChild.data.trim();
        article = blocks.find((block, index) => !isWork(block) && !(mayAsk && index === 0));
      }
    }
    element.after(...nodesFrom(article));
  };

  // One that began inside a paragraph has ended with that, and the rest of its text follows.
  const takeOwnTextBack = (element) => {
    if (element.nextSibling || element.parentNode.nodeName !== 'P' || !/\S$/.test(element.textContent)) return;
    const own = [];
    for (let next = element.parentNode.nextElementSibling; isPlain(next); next = next.nextElementSibling) {
      const isLast = tagIn(next);
      if (isLast) cutAtTag(next);
      if (!isWork(next)) return;
      own.push(next);
      if (isLast) return element.append(...own);
    }
  };

  customElements.define('masume-game', class extends HTMLElement {
    connectedCallback() {
      const shadow = this.shadowRoot || this.attachShadow({ mode: 'open' });
      // The element's text may not have arrived yet.
      const whenParsed = (action) => (document.readyState === 'loading' ? addEventListener('DOMContentLoaded', action) : action());
      // Only its page, query and fragment count, so a link to another copy of the site plays from this one.
      const link = document.createElement('a');
      if (this.hasAttribute('link')) link.href = this.getAttribute('link');
      const linked = link.pathname.replace(/\/(index\.html)?$/, '').split('/').pop();
      const named = this.hasAttribute('link') ? 'link' : 'piece';
      const piece = (named === 'link' ? linked : this.getAttribute('piece') || '').normalize('NFKC').trim().toLowerCase();
      whenParsed(() => {
        const hasText = Object.hasOwn(TEXTS, piece) && named === 'piece';
        giveArticleBack(this, hasText);
        if (hasText) takeOwnTextBack(this);
      });
      if (!Object.hasOwn(PIECES, piece)) {
        shadow.textContent = `masume-game: ${named}="${piece}" is not one of ${Object.keys(PIECES).join(', ')}.`;
        return;
      }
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
      box.style.height = `${PIECES[piece][1]}px`;
      // In a flex row, an element with no width of its own would shrink to nothing.
      const style = document.createElement('style');
      style.textContent = ':host{width:100%;min-width:0}';
      shadow.replaceChildren(style, box);
      this.style.display ||= 'block';

      const frame = document.createElement('iframe');
      frame.title = this.title || PIECES[piece][0];
      frame.allow = 'clipboard-write; gamepad; web-share';
      frame.style.cssText = 'display:block;width:100%;height:100%;border:0';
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
