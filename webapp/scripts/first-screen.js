// The part of the loader that makes the first screen usable while the code is on its way. The build puts it into loader.js.

// A board wider than this, and no higher, is turned on a phone. MinesDisplay has the same rule.
var NARROW_CELLS = 19;
var MOST_SKETCHED_CELLS = 1000;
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

function drawLikeness(likeness, board) {
  document.body.setAttribute('style', '--columns:' + board.columns + ';--rows:' + board.rows);
  if (board.columns > NARROW_CELLS && board.rows <= NARROW_CELLS) document.body.setAttribute('data-wide', '');
  // The markup has Beginner's name and counters.
  html.setAttribute('data-likeness', board.columns === 9 && board.rows === 9 && !parameter('mines') ? 'beginner' : 'other');
  likeness.innerHTML = '<span class="hide covered"></span>'.repeat(board.columns * board.rows);
  // As the finger comes down, since the table may have taken the likeness's place by the time it lifts.
  likeness.onpointerdown = function (event) {
    var index = Array.prototype.indexOf.call(likeness.children, event.target);
    if (index < 0 || event.button) return;
    keepPress(event.target, function () {
      // The table has a ring of sentinels.
      document.getElementById('board').rows[Math.floor(index / board.columns) + 1].cells[index % board.columns + 1].click();
    });
  };
  likeness.onpointercancel = forgetPress;
}

function drawFirstScreen() {
  var likeness = document.getElementById('likeness');
  var board = likeness && askedBoard();
  if (board) drawLikeness(likeness, board);
  [saved('blocks.mode'), parameter('mode')].forEach(function (mode) {
    var radio = /^\w+$/.test(mode) && document.querySelector('[name="blocks.mode"][value="' + mode + '"]');
    if (radio) radio.checked = true;
  });
}

// Only the last press is kept: of two cells, the second might be a mine.
function keepPress(element, carryOut) {
  forgetPress();
  element.setAttribute('data-pressed', '');
  pressedEarly = { element: element, carryOut: carryOut };
}

function forgetPress() {
  if (pressedEarly) pressedEarly.element.removeAttribute('data-pressed');
  pressedEarly = null;
}

function keepClick(event) {
  var button = event.target.closest('button');
  if (event.target.matches('[type=radio], [type=checkbox]')) {
    chosenEarly.push({ input: event.target, checked: event.target.checked });
  } else if (button) {
    var look = button.className + button.textContent;
    keepPress(button, function () {
      // The code may have found a saved game or a link, and then the button is gone or means something else.
      if (button.offsetWidth && button.className + button.textContent === look) button.click();
    });
  }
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
  var press = pressedEarly;
  forgetPress();
  if (press) requestAnimationFrame(press.carryOut);
}

addEventListener('click', keepClick);
whenParsed(drawFirstScreen);
