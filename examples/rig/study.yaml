# Tune a loop by trials on the rig itself: run `certune suggest study.yaml trials.csv`, try the design that it
# prints, add a row to trials.csv, and repeat. The rows there now are made up, to show the form.
controller:
  kp: {tune: [0.1, 20], scale: log, start: 1.5}
  ti: {tune: [2, 200], scale: log, start: 30}
  filterTaps: {tune: [1, 8], integer: true, start: 2}
  antiWindup: {choose: [clamp, track], start: clamp}

measures:
  settling: {}
  overshoot: {atMost: 0.1}
minimize: settling

search: {evaluations: 25}
