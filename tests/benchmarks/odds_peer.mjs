// Times aacalc2 for odds.py. It reads one battle a line, and answers with the CPU time of so many calls.
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const { multiwaveExternal } = await import(pathToFileURL(process.argv[2]));

for await (const line of createInterface({ input: process.stdin })) {
  const { attack, defense, naval, calls } = JSON.parse(line);
  const input = {
    wave_info: [{
      attack: { ...attack, takes: 0, aaLast: false },
      defense: { ...defense, takes: 0, aaLast: false },
      att_submerge: false, def_submerge: false, att_dest_last: false, def_dest_last: false,
      is_crash_fighters: false, rounds: 100, retreat_threshold: 0,
    }],
    debug: false, prune_threshold: 1e-14, report_prune_threshold: 1e-14, is_naval: naval, in_progress: false,
    num_runs: 1, verbose_level: 0, diceMode: 'standard', sortMode: 'unit_count', do_roundless_eval: true,
    retreat_round_zero: false,
  };
  let output;
  const before = process.cpuUsage(), began = performance.now();
  for (let call = 0; call < calls; call++) output = multiwaveExternal(input);
  const elapsed = (performance.now() - began) / 1e3, { user, system } = process.cpuUsage(before);
  // Node collects garbage and compiles on other threads, which can put CPU time above elapsed time.
  const seconds = Math.min((user + system) / 1e6, elapsed) / calls;
  console.log(JSON.stringify({ seconds, survives: output.attack.survives[0] }));
}
