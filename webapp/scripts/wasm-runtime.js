// What TeaVM's Wasm modules import. TeaVM's own script is nearly four times as large, with Node.js, Emscripten and debugging in it.
// A module that needs more than is here fails to link, and names what it misses.
// This is the body of a function, which is given the compiled `module` and promises its main.
const needs = JSON.parse(new TextDecoder().decode(WebAssembly.Module.customSections(module, 'teavm.memoryRequirements')[0]));
let java;

// An exception crosses in either direction inside one of the other language's, and is unpacked on its way back.
class JavaError extends Error {
  constructor(throwable) {
    super();
    this.throwable = throwable;
    java['teavm.setJsException'](throwable, this);
  }
  get message() {
    const message = java['teavm.exceptionMessage'](this.throwable);
    return message === null ? '' : java['teavm.stringToJs'](message);
  }
}

function throwInJava(error) {
  java['teavm.js.throwException'](error instanceof JavaError ? error.throwable : java['teavm.js.wrapException'](error));
}

function errorOf(thrown) {
  const tag = java['teavm.javaException'];
  if (!(thrown instanceof WebAssembly.Exception && thrown.is(tag))) return thrown;
  const throwable = thrown.getArg(tag, 0);
  return java['teavm.js.extractException'](throwable) ?? java['teavm.getJsException'](throwable) ?? new JavaError(throwable);
}

const forJava = (action) => (...args) => {
  try {
    return action(...args);
  } catch (error) {
    throwInJava(error);
  }
};

const forScripts = (action) => (...args) => {
  try {
    return action(...args);
  } catch (thrown) {
    throw errorOf(thrown);
  }
};

// An object has one stand-in on the other side, so that a listener can be removed again.
class JavaObject {
  constructor(object) {
    this.object = object;
    this.functions = {};
  }
}

function remembered(known, key, make) {
  if (!known.has(key)) known.set(key, make(key));
  return known.get(key);
}

const standIns = new WeakMap();
const wrappers = new WeakMap();
const hashCodes = new WeakMap();
let lastHashCode = 0;
const isObject = (value) => Object(value) === value;
const same = (value) => value;
// TeaVM passes null for the owner of a global. With any other name, null is a fault and must throw.
const ownerOf = (owner, name) => (owner === null && name in window ? window : owner);

const jso = {
  global: forJava((name) => window[name]),
  getProperty: forJava((owner, name) => ownerOf(owner, name)[name]),
  setProperty: forJava((owner, name, value) => (ownerOf(owner, name)[name] = value)),
  isUndefined: (value) => value === undefined,
  sameRef: (one, other) => one === other,
  hashCode: (value) => (isObject(value) ? remembered(hashCodes, value, () => ++lastHashCode) : 0),
  wrapBoolean: Boolean,
  unwrapBoolean: Boolean,
  createClass: (name, parent) => class extends (parent ?? JavaObject) {},
  defineFunction: forScripts,
  defineStaticMethod: (type, name, method) => (type[name] = forScripts(method)),
  defineMethod(type, name, method) {
    const call = forScripts(method);
    type.prototype[name] = function (...args) {
      return call(this, ...args);
    };
  },
  javaObjectToJS: (object, Type) => object && remembered(standIns, object, () => new Type(object)),
  unwrapJavaObject: (standIn) => standIn.object,
  asFunction: (standIn, name) => (standIn ? (standIn.functions[name] ??= standIn[name].bind(standIn)) : null),
  wrapObject(value) {
    if (value === null) return null;
    if (value instanceof JavaObject) return value.object;
    const wrap = java['teavm.jso.createWrapper'];
    return isObject(value) ? remembered(wrappers, value, wrap) : wrap(value);
  },
  stringBuiltinsSupported: () => hasStrings,
};
for (const type of ['Byte', 'Short', 'Char', 'Int', 'Float', 'Double']) {
  jso['wrap' + type] = jso['unwrap' + type] = same;
}
for (let count = 0; count < 10; count++) {
  jso['createFunction' + count] = Function;
  jso['callFunction' + count] = forJava((action, ...args) => action(...args));
  jso['callMethod' + count] = forJava((owner, name, ...args) => ownerOf(owner, name)[name](...args));
  jso['construct' + count] = forJava((Type, ...args) => new Type(...args));
}

let hasStrings = true;
const constant = (value) => new WebAssembly.Global({ value: 'i32' }, value);
return WebAssembly.instantiate(module, {
  env: { memory: new WebAssembly.Memory({ initial: needs.min, maximum: needs.min }) },
  teavm: { decorateException: (throwable) => new JavaError(throwable), takeStackTrace: () => ({ getStack: () => [] }) },
  teavmDate: { currentTimeMillis: Date.now },
  teavmJso: jso,
  teavmMath: Math,
  teavmMemory: { heapOffset: constant((needs.dataSize + 7) & ~7), maxSize: constant(needs.min << 16) },
  // Only a browser that lacks them asks for these. The module then does without the two that a script cannot supply.
  get 'wasm:js-string'() {
    hasStrings = false;
    return {
      length: (text) => text.length,
      charCodeAt: (text, index) => text.charCodeAt(index),
      substring: (text, from, to) => text.substring(from, to),
      concat: (one, other) => one + other,
      fromCharCode: String.fromCharCode,
      fromCharCodeArray: same,
      intoCharCodeArray: same,
    };
  },
}).then((instance) => {
  java = instance.exports;
  return java.main.value;
});
