// The part of the loader that makes the first screen usable while the code is on its way. The build puts it into loader.js.

// A board wider than this, and no higher, is turned on a phone. Grid.isWide has the same rule.
var NARROW_CELLS = 19;
var MOST_SKETCHED_CELLS = 1000;
var DOUBLE_TAP_MILLIS = 400;
var isStrayTap = false;
var chosenEarly = [];
var pressedEarly = null;

function hasPlayedMines() {
  try {
    return Object.keys(localStorage).some(function (key) {
      return /^masume\.(setting\.)?mines\./.test(key);
    });
  } catch (blocked) {
    return false;
  }
}

// Null where only the code can tell the size: with a saved game, a shared board, the daily, or a bad number.
function askedBoard() {
  if (hasPlayedMines() || location.hash || parameter('daily')) return null;
  var level = document.getElementById(firstOf([parameter('level'), 'beginner'], /^(beginner|intermediate|expert)$/));
  var usual = level.getAttribute('data-size').split(' ');
  var size = ['width', 'height'].map(function (name, i) {
    return parameter(name) || usual[i];
  });
  var sound = /^[1-9]\d?,[1-9]\d?$/.test(size) && size[0] * size[1] > 1 && size[0] * size[1] <= MOST_SKETCHED_CELLS;
  return sound ? { columns: +size[0], rows: +size[1] } : null;
}

// Unless a press on the table itself has come first, after which this cell might be a mine.
function openFirstCell(x, y) {
  if (document.body.getAttribute('data-state') !== 'init') return;
  // The table has a ring of sentinels.
  var cell = document.getElementById('board').rows[y + 1].cells[x + 1];
  ['mousedown', 'mouseup', 'click'].forEach(function (type) {
    cell.dispatchEvent(new MouseEvent(type, { bubbles: true }));
  });
}

function drawLikeness(likeness, board) {
  document.body.setAttribute('style', '--columns:' + board.columns + ';--rows:' + board.rows);
  if (board.columns > NARROW_CELLS && board.rows <= NARROW_CELLS) document.body.setAttribute('data-wide', '');
  // The markup has Beginner's name and counters.
  html.setAttribute('data-likeness', board.columns === 9 && board.rows === 9 && !parameter('mines') ? 'beginner' : 'other');
  likeness.innerHTML = '<span class="hide covered"></span>'.repeat(board.columns * board.rows);
  // As the finger comes down, since the table may have taken the likeness's place by the time it lifts.
  likeness.onpointerdown = function (event) {
    // By the place and not by the target, as on the table.
    var cell = [0, 1, 2, 3].map(function (step) {
      return document.elementFromPoint(event.clientX + step % 2, event.clientY + (step >> 1));
    }).filter(function (element) {
      return element && element.parentNode === likeness;
    })[0];
    var index = Array.prototype.indexOf.call(likeness.children, cell);
    var before = pressedEarly;
    if (index < 0 || event.button) return;
    keep({ element: cell, carryOut: openFirstCell.bind(null, index % board.columns, Math.floor(index / board.columns)) });
    // It was the start of a scroll.
    likeness.onpointercancel = keep.bind(null, before);
  };
}

// Whoever has come for a daily before finds the front page's row of them above the pieces.
function raiseToday(row) {
  try {
    var isRegular = Object.keys(localStorage).some(function (key) {
      return /^masume\.\w+\.results$/.test(key) && localStorage[key].indexOf('\ndaily') > 0;
    });
    if (isRegular) document.querySelector('.pieces').before(row);
  } catch (blocked) {
    // Then nothing has been stored.
  }
}

function drawFirstScreen() {
  var today = document.getElementById('today');
  if (today) raiseToday(today);
  var likeness = document.getElementById('likeness');
  var board = likeness && askedBoard();
  if (board) drawLikeness(likeness, board);
  [saved('blocks.mode'), parameter('mode')].forEach(function (mode) {
    var radio = /^\w+$/.test(mode) && document.querySelector('[name="blocks.mode"][value="' + mode + '"]');
    if (radio) radio.checked = true;
  });
  requestAnimationFrame(function () {
    setTimeout(function () {
      html.removeAttribute('data-first-frame');
    });
  });
}

// Besides the header's switches, only the last press is kept: of two cells, the second might be a mine.
function keep(press) {
  if (pressedEarly) pressedEarly.element.removeAttribute('data-pressed');
  if (press) press.element.setAttribute('data-pressed', '');
  pressedEarly = press;
}

function keepClick(event) {
  var button = event.target.closest('button');
  if (event.target.matches('[type=radio], [type=checkbox]')) {
    chosenEarly.push({ input: event.target, checked: event.target.checked });
  } else if (button && button.closest('.site-header')) {
    button.setAttribute('data-pressed', '');
  } else if (button && !location.hash) {
    // A link's game comes before any button. A saved game may hide the button, or change what it means.
    var look = button.className + button.textContent;
    keep({ element: button, carryOut: function () {
      if (button.offsetWidth && button.className + button.textContent === look) button.click();
    } });
  }
}

// Nobody can aim at a page so soon after it was asked for. This is the second half of a double tap on the page before.
function refuseStrayTap(event) {
  if (event.type === 'pointerdown') isStrayTap = event.pointerType === 'touch' && event.timeStamp < DOUBLE_TAP_MILLIS;
  if (isStrayTap) event.stopImmediatePropagation();
  if (isStrayTap && event.type === 'click') event.preventDefault();
  if (event.type === 'click' || event.type === 'pointercancel') isStrayTap = false;
}

function removeLikeness() {
  var likeness = document.getElementById('likeness');
  if (likeness) likeness.remove();
}

// The frame comes after the page has drawn its own screen, and only while the page is in sight.
function carryOutEarlyInput() {
  removeEventListener('click', keepClick);
  chosenEarly.forEach(function (choice) {
    if (choice.input.checked !== choice.checked) choice.input.click();
  });
  document.querySelectorAll('.site-header [data-pressed]').forEach(function (button) {
    button.removeAttribute('data-pressed');
    button.click();
  });
  var press = pressedEarly;
  keep(null);
  if (press) requestAnimationFrame(press.carryOut);
}

// A style sheet can leave out of the first frame what is slow to draw.
html.setAttribute('data-first-frame', '');
['pointerdown', 'pointercancel', 'touchstart', 'mousedown', 'click'].forEach(function (type) {
  addEventListener(type, refuseStrayTap, true);
});
addEventListener('click', keepClick);
whenParsed(drawFirstScreen);
