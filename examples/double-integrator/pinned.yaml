# The published loop with nothing left to fit or tune, for timing and for comparison with other software.
data:
  files: [log.csv]
  run: run
  outputs: [x1, x2]
  inputs: [u]

emulator:
  lags: 1
  kernel: matern32
  mean: zero
  hyperparameters: # length scales in the order x1, x2, u
    x1: {lengthScales: [100, 85, 1000], signalSd: 125, noiseSd: 0.01}
    x2: {lengthScales: [1000, 800, 600], signalSd: 85, noiseSd: 0.01}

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
  inputWeights: {u: 0.205339}
  outputLimits: {x1: [-10, 10]}
  backoff: {x1: 0.8}

measures:
  tracking: {type: mean-absolute-error, signal: x1}
  limit: {type: outside, signal: x1, range: [-10, 10], atMost: 0}
