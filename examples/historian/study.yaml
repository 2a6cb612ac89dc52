# A PI from a historian's export of a loop that never left automatic.
data:
  files: [export.csv] # written by ../SimulateLogs.java
  time: Time
  tags: {name: Tag, value: Value}
  outputs: {pressure: PIC101.PV}
  inputs: {valve: PIC101.OP}
  setpoints: {pressure: PIC101.SP}
  modes: {valve: PIC101.MODE}
  keep: [[2024-03-18 08:00, 2024-03-18 09:15]]

limits:
  valve: [35, 45]

scenario:
  duration: 400
  initial: {pressure: 60, valve: 40}
  setpoints: {pressure: 62}

controller:
  type: pid
  measure: pressure
  drive: valve
  kp: {tune: [0.2, 3], scale: log, start: 0.6}
  ti: {tune: [20, 300], scale: log, start: 90}

measures:
  tracking: {type: mean-absolute-error, signal: pressure}
  surge: {type: peak, signal: pressure, atMost: 62.9}
minimize: tracking
