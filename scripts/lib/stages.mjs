// Times the stages of a suite, and lists them when it ends, after a failure too.

/** @type {{ name: string, began: number }[]} */
const stages = [];

/** @param {number} ms */
function minutes(ms) {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`.padStart(6);
}

function printTimes() {
  const now = performance.now();
  console.log();
  for (const [index, { name, began }] of stages.entries())
    console.log(`${minutes((stages[index + 1]?.began ?? now) - began)}  ${name}`);
  console.log(`${minutes(now)}  In all`);
}

/**
 * Ends the stage before, and begins this one.
 * @param {string} name
 */
export function stage(name) {
  if (stages.length === 0) process.on('exit', printTimes);
  stages.push({ name, began: performance.now() });
  console.log(`\n== ${name}`);
}
