// Loaded before the solution, to sample which of its lines is running.
//
// V8's profiler knows the line of a function's own work, but not the line that called a library.
// So a second thread also interrupts the solution for its stack, and stops it in the end.
"use strict";
const fs = require("fs");
const { Session } = require("inspector");
const { Worker } = require("worker_threads");

const USERS_FILE = /\/_*Main\.m?js$/;
const LONG_TO_SHIFT = 20000; // V8 shifts a shorter array without moving it.
const INTERRUPTER = `
  const session = new (require("inspector").Session)();
  session.connectToMainThread();
  const ask = () => session.post("Runtime.evaluate", { expression: "judgeSample()" }, wait);
  const wait = () => setTimeout(ask, 15);
  setInterval(() => {}, 1000);
  wait();`;
const session = new Session();
const libraryCalls = []; // [the user's line, the functions that it was in]
const longShifts = new Map(); // by line, how many more probes found a long array than a short one
const { shift } = Array.prototype;
let ownSamples = 0;

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function stackFrames() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_, frames) => frames, stackTraceLimit: 40 });
  const frames = new Error().stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return frames.filter((frame) => frame.getFileName() && frame.getFileName() !== __filename);
}

// Stands in for one call of `shift`, which a profile does not tell apart from its caller.
function probeShift() {
  Array.prototype.shift = shift;
  const [caller] = stackFrames();
  if (caller && USERS_FILE.test(caller.getFileName())) {
    const line = caller.getLineNumber();
    longShifts.set(line, (longShifts.get(line) ?? 0) + (this.length >= LONG_TO_SHIFT ? 1 : -1));
  }
  return shift.call(this);
}

globalThis.judgeSample = () => {
  const frames = stackFrames();
  const at = frames.findIndex((frame) => USERS_FILE.test(frame.getFileName()));
  const files = frames.slice(0, at).map((frame) => frame.getFileName());
  if (at > 0) libraryCalls.push([frames[at].getLineNumber(), files.join(" ")]);
  if (at === 0) ownSamples++;
  if (Array.prototype.shift === shift) Array.prototype.shift = probeShift;
  if (cpuSeconds() > end) process.exit(0);
};

// Returns [ticks, line] for the work of the user's functions and the built-ins they call.
function ownTicks(nodes) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const found = [];
  for (const node of nodes.filter((each) => USERS_FILE.test(each.callFrame.url))) {
    for (const { ticks, line } of node.positionTicks ?? []) found.push([ticks, line]);
    for (const { callFrame, hitCount } of (node.children ?? []).map((id) => byId.get(id))) {
      if (!callFrame.url) found.push([hitCount, onlyLineCalling(node, callFrame)]);
    }
  }
  return found;
}

// Returns 0 unless just one line of the file calls the built-in.
function onlyLineCalling(caller, { functionName }) {
  const { url } = caller.callFrame;
  const lines = fs.readFileSync(url.startsWith("file:") ? new URL(url) : url, "utf8").split("\n");
  const calls = (line) => line.includes(`.${functionName}(`);
  return lines.filter(calls).length === 1 ? lines.findIndex(calls) + 1 : 0;
}

function report(_, { profile }) {
  const own = ownTicks(profile.nodes);
  const scale = ownSamples / (own.reduce((sum, [ticks]) => sum + ticks, 0) || 1);
  const trapOn = (line) => (longShifts.get(line) > 0 ? "long-shift" : "");
  const rows = own.map(([ticks, line]) => [(ticks * scale).toFixed(3), line, trapOn(line)]);
  for (const row of [...rows, ...libraryCalls.map((call) => [1, ...call])]) {
    fs.writeSync(2, `\njudge-profile ${row.join(" ")}\n`);
  }
}

new Worker(INTERRUPTER, { eval: true, execArgv: [] }).unref();
session.connect();
session.post("Profiler.enable");
session.post("Profiler.setSamplingInterval", { interval: 4000 });
session.post("Profiler.start");
process.on("exit", () => session.post("Profiler.stop", report));
const end = cpuSeconds() + Number(process.env.JUDGE_PROFILE_SECONDS);
