# A PID on the double integrator: a light loop, for runs of very many scenarios.
data:
  files: [log.csv]
  run: run
  outputs: [x1, x2]
  inputs: [u]
emulator: {lags: 1}
limits:
  u: [-5, 5]
scenario:
  duration: 20
  initial: {x1: 0, x2: 0}
  setpoints: {x1: 3}
controller: {type: pid, measure: x1, drive: u, kp: 0.15, ti: 50, td: 4}
measures:
  tracking: {type: mean-absolute-error, signal: x1}
  limit: {type: outside, signal: x1, range: [-10, 10], atMost: 0}
guarantee: {epsilon: 0.001, delta: 1e-9}
