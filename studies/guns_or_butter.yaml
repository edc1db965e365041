title: Guns or butter
question: At war with NATO, how much should the Warsaw Pact pay each turn to keep its people content?
runs: 40
rounds: 8
tables: [cash_flows, morale]
start: {variant: coldwar1955}
lines:
  pay 0:
    values: {payment: 0}
    bots:
      Warsaw Pact: {management: 0, war_in: {NATO: 1}}
  pay 10:
    values: {payment: 10}
    bots:
      Warsaw Pact: {management: 10, war_in: {NATO: 1}}
  pay 20:
    values: {payment: 20}
    bots:
      Warsaw Pact: {management: 20, war_in: {NATO: 1}}
  pay 40:
    values: {payment: 40}
    bots:
      Warsaw Pact: {management: 40, war_in: {NATO: 1}}
