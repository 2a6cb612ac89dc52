# A controller written as formulas: a PI whose gain grows with the error, so that noise moves the valve less.
data:
  files: [../heat-exchanger/log.csv]
  time: Time (s)
  outputs: {outlet: Outlet temperature (C)}
  inputs: {steam: Steam valve (%)}
  disturbances: {inlet: Inlet temperature (C)}

limits:
  steam: [25, 75]

scenario:
  duration: 600
  initial: {outlet: 60, steam: 50, inlet: 20}
  setpoints:
    outlet: {schedule: [[0, 60], [25, 63]]}

controller:
  type: formula
  parameters:
    quiet: {tune: [0.2, 3], scale: log} # the gain at the set point
    boost: {tune: [0, 1]} # what each degree of error adds to it
    reset: {tune: [30, 300], scale: log}
  let:
    error: outlet.setpoint - outlet
    push: (quiet + boost * abs(error)) * error
  inputs: # as a change from the last input, which cannot wind up
    steam: steam.previous + push - lastPush + push * dt / reset
  states:
    lastPush: {next: push}

measures:
  tracking: {type: mean-absolute-error, signal: outlet}
  scalding: {type: peak, signal: outlet, atMost: 63.8}
  wear: {type: total-variation, signal: steam, atMost: 40}
minimize: tracking
