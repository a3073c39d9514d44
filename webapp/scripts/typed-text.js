// Finds an author's text in an article, and undoes what blog engines did to it. The build puts this into embed.js and figures.js.

const ELEMENTS = 'masume-game,masume-figure';
// As generators write a code fence's language: on the code, the pre or a wrapper.
const FENCES = '[class*=language-fumen i],[class*=language-masume- i],[data-lang=fumen i],[data-lang^=masume- i]';

// An element's text may not have arrived yet.
const whenParsed = (action) => (document.readyState === 'loading' ? addEventListener('DOMContentLoaded', action) : action());

// The folder of the host's work or collection that a link leads to, from the site's top. A copy of the site may itself lie under works/.
const workIn = (link, site, pages) => {
  const [, work, last] = /\/(works\/(?:[^/]+\/)?([^/.]+))\/?(index\.html)?$/.exec(link.pathname) || [];
  return pages.includes(last) && !link.href.startsWith(`${site}works/`) ? '' : work;
};

// With the node itself.
const matchesIn = (node, selector) => (node.matches ? [node, ...node.querySelectorAll(selector)].filter((it) => it.matches(selector)) : []);

// For all that the page has, and all that it adds later.
const forEachMatch = (selector, action) => {
  const observer = new MutationObserver((changes) => {
    for (const change of changes) change.addedNodes.forEach((node) => matchesIn(node, selector).forEach(action));
  });
  observer.observe(document, { childList: true, subtree: true });
  document.querySelectorAll(selector).forEach(action);
  return observer;
};

// What the author typed. Blog engines turn line ends into elements, emoji into images, and leading # signs into headings.
const typedIn = (node) => {
  const tag = node.nodeName;
  if (tag === '#text') return node.data;
  if (tag === 'IMG') return node.alt;
  // The link that stands in for the element where no script runs.
  if (node.rel === 'alternate') return '';
  const text = (/^H\d$/.test(tag) ? `${'#'.repeat(tag[1])} ` : '') + [...node.childNodes].map(typedIn).join('');
  if (/^T[DH]$/.test(tag)) return `${text}|`;
  return /^(BR|P|DIV|PRE|LI|TR|H\d)$/.test(tag) ? `\n${tag === 'TR' ? '|' : ''}${text}\n` : text;
};

// After a blank line, Markdown puts the closing tag into a paragraph, where a browser ignores it. The line end that
// stood before the tag shows which paragraph that was. Without one, the work ends where prose begins.
const isBlock = (node) => /^(P|DIV|H\d|[OU]L|PRE|TABLE|HR|BLOCKQUOTE|FIGURE|SCRIPT|MASUME-.*)$/.test(node.nodeName);
const isPlain = (node) => node?.nodeName === 'P' && !node.querySelector(ELEMENTS);
const tagIn = (block) =>
  isPlain(block) && [...block.childNodes].find((node) => /\n\n/.test(node.data) || (node === block.lastChild && /\n$/.test(node.data)));
const SETTING = /^(title|question|mines|ask|goal|queue|hold|solution|page|piece|below|then|map|card|scene|frames)[:：]|@/i;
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
    const last = blocks.find((block) => tagIn(block) || block.matches(ELEMENTS) || block.querySelector(ELEMENTS));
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
