title: Three fighters, two landings
question: Where should Britain's fighters meet an invasion?
variant: europe1940
focus: [sz109, sz110, United Kingdom, Scotland]
position:
  board: empty
  round: 3
  power: Germany
  phase: combat_move
  units:
    sz109: {Germany: "1 transport, 1 infantry, 1 tank"}
    sz110: {Germany: "2 battleships, 1 transport, 1 infantry, 1 artillery"}
    United Kingdom: {UK: "3 infantry, 2 fighters"}
    Scotland: {UK: 1 fighter}
steps:
  - move: ["1 infantry, 1 tank", sz109, United Kingdom]
  - move: ["1 infantry, 1 artillery", sz110, United Kingdom]
  - end_phase
exercise:
  task: >-
    You are Britain, and Germany is landing from two zones. Scramble so that one landing cannot get ashore and
    the battleships cannot bombard. Keep a fighter in London for the troops that do land.
  hint:
    - Transports cannot shoot, so one fighter is enough to stop a landing that has no escort.
    - Any sea battle stops a bombardment. And Scotland has an air base too.
  goal:
    - {text: The unescorted landing is met., at_least: {sz109: {UK: 1 fighter}}}
    - {text: The battleships are kept busy., at_least: {sz110: {UK: 1 fighter}}}
    - {text: A fighter stays in London., at_least: {United Kingdom: {UK: 1 fighter}}}
  moral: A landing beside an enemy air base needs an escort in every zone, even where there is no enemy ship.
  solution:
    - note: Scotland's fighter can reach only Sea Zone 109, where it stops the lone transport.
      rule: europe1940.ruling.scramble_lone_transports
      answer: 1 fighter
    - note: London sends nothing there.
      answer: none
    - note: One London fighter goes to the Channel. It will probably die, but it silences two battleships.
      rule: europe1940.amphib.bombard_cancelled
      answer: {choice: 1 fighter, pause: true}
  wrong:
    - [answer: none, answer: 1 fighter, answer: {choice: 1 fighter, pause: true}]
    - [answer: 1 fighter, answer: none, answer: {choice: none, pause: true}]
