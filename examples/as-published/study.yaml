# The method just as Paulson, Shao and Mesbah published it, on their example. The study in ../double-integrator
# solves the same problem with Certune's defaults, which promise more of the real plant.
data:
  files: [../double-integrator/log.csv]
  run: run
  outputs: [x1, x2]
  inputs: [u]

emulator:
  lags: 1
  kernel: matern32
  mean: zero
  hyperparameters: # the noise is known; the rest is fitted
    x1: {noiseSd: 0.01}
    x2: {noiseSd: 0.01}

limits:
  u: [-5, 5]

scenario:
  duration: 20
  noise: none
  initial: {x1: -7.5, x2: -4.5}
  setpoints:
    x1: {schedule: [[0, 10], [10, 0]]}

controller:
  type: mpc
  horizon: 4
  outputWeights: {x1: 1}
  terminalFactor: 0
  inputWeights:
    u: {tune: [0.01, 1000], scale: log}
  outputLimits: {x1: [-10, 10]}
  backoff:
    x1: {tune: [0, 20]}

measures:
  tracking: {type: mean-absolute-error, signal: x1}
  limit: {type: outside, signal: x1, range: [-10, 10], atMost: 0}
minimize: tracking

guarantee: {epsilon: 0.1, delta: 1e-4, bound: union} # 194 scenarios
search: {type: admmbo, objective: fresh-scenarios, evaluations: 40}
