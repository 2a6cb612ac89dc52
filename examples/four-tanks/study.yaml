# An MPC for two coupled levels and two pumps. Two of the four tanks are not measured.
data:
  files: [log.csv] # written by ../SimulateLogs.java
  time: Time (s)
  outputs: {left: Left level (cm), right: Right level (cm)}
  inputs: {leftPump: Left pump (V), rightPump: Right pump (V)}

limits:
  leftPump: [1.5, 4.5]
  rightPump: [1.5, 4.5]

scenario: # raise one level, then lower the other
  duration: 400
  initial: {left: 12, right: 12, leftPump: 3, rightPump: 3}
  setpoints:
    left: {schedule: [[0, 12], [20, 14]]}
    right: {schedule: [[0, 12], [200, 11]]}

controller:
  type: mpc
  horizon: 12
  controlHorizon: 4
  outputWeights: {left: 1, right: 1}
  moveWeights:
    leftPump: {tune: [0.1, 100], scale: log}
    rightPump: {tune: [0.1, 100], scale: log}
  offsetFree: true

measures:
  leftError: {type: mean-absolute-error, signal: left}
  rightError: {type: mean-absolute-error, signal: right, atMost: 0.2}
  leftWear: {type: total-variation, signal: leftPump, atMost: 5}
  rightWear: {type: total-variation, signal: rightPump, atMost: 5}
minimize: leftError
search: {evaluations: 20}
