# Which inflow tells most about a tank's outlet and its pump?
model: {type: example.tank, outlet: 0.3, pump: 0.5}
length: 100
signal:
  levels: [0.2, 1]
criterion: log-det
