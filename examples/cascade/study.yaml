# A cascade, with its settings as a control system takes them: percent of span, minutes, and a faceplate's digits.
data:
  files: [log.csv] # written by ../SimulateLogs.java
  time: Time (s)
  outputs: {batch: Batch temperature (C), jacket: Jacket temperature (C)}
  inputs: {steam: Steam valve (%)}

limits:
  steam: [20, 80]

scenario: # a set-point step, then a fall in steam pressure
  duration: 900
  initial: {batch: 70, jacket: 80, steam: 50}
  setpoints: # the jacket has none: the outer loop sets it
    batch: {schedule: [[0, 70], [25, 72]]}
  load:
    steam: {schedule: [[0, 0], [500, -8]]}

controller:
  type: pid
  loops:
    outer:
      measure: batch
      drive: jacket.setpoint
      span: {measure: [0, 100], drive: [0, 150]}
      timeUnits: {settings: minutes, log: seconds}
      kp: {tune: [0.3, 4], scale: log, step: 0.01}
      ti: {tune: [0.5, 10], scale: log, step: 0.01}
    inner:
      measure: jacket
      drive: steam
      setpointLimits: [65, 95]
      span: {measure: [0, 150], drive: [0, 100]}
      timeUnits: {settings: minutes, log: seconds}
      band: {tune: [20, 200], scale: log, step: 1}
      ti: 0.5

measures:
  tracking: {type: mean-absolute-error, signal: batch}
  overheating: {type: peak, signal: batch, atMost: 72.5}
  wear: {type: total-variation, signal: steam, atMost: 150}
minimize: tracking
