# Tune a Smith predictor for a dryer whose temperature answers the burner a minute late.
data:
  files: [dryer.csv]
  time: seconds
  outputs: [temperature]
  inputs: [burner]

limits:
  burner: [20, 80]

scenario:
  duration: 600
  initial: {temperature: 72, burner: 40}
  setpoints: {temperature: 85}

controller:
  type: example.smith
  measure: temperature
  drive: burner
  gain: 1.3
  lag: 80
  deadTime: {tune: [20, 100]}
  response: {tune: [15, 300], scale: log}

measures:
  offSpec: {type: example.time-off-spec, signal: temperature, tolerance: 1.5}
  hottest: {type: peak, signal: temperature, atMost: 88}
minimize: offSpec

search:
  evaluations: 20
  acquisition: example.logistic
