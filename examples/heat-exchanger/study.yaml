# A PID with feed-forward, for a noisy plant with dead time and a measured disturbance.
data:
  files: [log.csv] # written by ../SimulateLogs.java
  time: Time (s)
  outputs: {outlet: Outlet temperature (C)}
  inputs: {steam: Steam valve (%)}
  disturbances: {inlet: Inlet temperature (C)}

limits:
  steam: [25, 75]

scenario: # a set-point step, then colder feed
  duration: 800
  initial: {outlet: 60, steam: 50, inlet: 20}
  setpoints:
    outlet: {schedule: [[0, 60], [25, 63]]}
  disturbances:
    inlet: {schedule: [[0, 20], [400, 17]]}

controller:
  type: pid
  measure: outlet
  drive: steam
  kp: {tune: [0.3, 8], scale: log, start: 1}
  ti: {tune: [20, 400], scale: log, start: 120}
  td: {tune: [0, 15], start: 0}
  feedforward:
    inlet: {tune: [-3, 0], start: 0}

measures:
  tracking: {type: mean-absolute-error, signal: outlet}
  scalding: {type: peak, signal: outlet, atMost: 64}
  wear: {type: total-variation, signal: steam, atMost: 80}
minimize: tracking
