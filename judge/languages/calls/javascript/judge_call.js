// Calls FUNCTION of FILE with the JSON lines of stdin, and writes the result to descriptor 3.
"use strict";
const fs = require("fs");
const path = require("path");
const vm = require("vm");

const RESULT_STREAM = 3;
const [fileName, functionName] = process.argv.splice(2);

// Read without moving the position, since the file's top level may read stdin too.
function readArguments() {
  const bytes = Buffer.alloc(fs.fstatSync(0).size);
  fs.readSync(0, bytes, 0, bytes.length, 0);
  return bytes.toString().split("\n").filter((line) => line.trim()).map(parse);
}

// An integer that a Number cannot hold exactly arrives as a BigInt.
function parse(line) {
  if (!/\d{16}/.test(line)) return JSON.parse(line);
  const tagged = line.replace(/"(?:[^"\\]|\\.)*"|[-\d][-+.\deE]*/g, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `{"\\u0000":"${token}"}` : token,
  );
  return JSON.parse(tagged, (_, value) => (value?.["\0"] ? BigInt(value["\0"]) : value));
}

function format(value) {
  if (typeof value === "bigint" || typeof value === "number") return String(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[${Array.from(value, format).join(", ")}]`;
  }
  return JSON.stringify(value) ?? "null";
}

// The function is captured before the file runs, because the file may `return` at its top level.
function load() {
  const file = path.join(__dirname, fileName);
  const source = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
  const strict = /^\s*["']use strict["']/.test(source) ? '"use strict";' : "";
  const capture = `arguments[5](() => typeof ${functionName} == "function" && ${functionName});`;
  const parameters = ["exports", "require", "module", "__filename", "__dirname"];
  const options = { filename: file, lineOffset: -1 };
  const topLevel = vm.compileFunction(`${strict}${capture}\n${source}`, parameters, options);
  const own = { exports: {} };
  let find;
  topLevel.call(own.exports, own.exports, require, own, file, __dirname, (f) => (find = f));
  return find() || own.exports[functionName] || own.exports;
}

// The build has added a line that exports the function under this name.
async function loadModule() {
  const loaded = await import(require("url").pathToFileURL(path.join(__dirname, fileName)));
  return loaded.judge_function;
}

function call(solution) {
  fs.writeFileSync(RESULT_STREAM, format(solution(...values)) + "\n");
}

function report(error) {
  const lines = String(error?.stack ?? `Error: ${error}`).split("\n");
  const ours = (line) => line.includes(__filename) || line.includes("node:internal");
  fs.writeSync(2, lines.filter((line) => !ours(line)).join("\n") + "\n");
  process.exit(1);
}

const values = readArguments();
try {
  if (fileName.endsWith(".mjs")) loadModule().then(call).catch(report);
  else call(load());
} catch (error) {
  report(error);
}
