title: One gun more
question: Does a gun matter when there are no aircraft to shoot at?
variant: europe1940
focus: [sz112, Norway]
position:
  board: empty
  power: UK
  phase: combat_move
  units:
    sz112: {UK: "1 transport, 1 battleship, 1 tank"}
    Norway: {Germany: "1 infantry, 1 AAA"}
exercise:
  task: >-
    A British tank lands in Norway with a battleship in support, against one infantry and a gun. Every die will
    show a 2. Under LHTR the tank would take Norway unharmed. What happens in Europe 1940?
  hint: The battleship and the tank score one hit each. Who gets to fire before the losses are removed?
  choices:
    - text: The tank takes Norway here too.
      goal: {owners: {Norway: UK}}
      note: Does a unit that is shelled leave the battle at once?
    - text: The tank is lost, and the gun is left holding Norway.
      goal: {units: {Norway: {Germany: 1 AAA}}}
      note: Count the hits. Can this gun be a casualty?
    - text: Every unit in Norway is destroyed, and it stays German.
      goal: {units: {Norway: null}, owners: {Norway: Germany}}
      note: The two hits remove the infantry and the gun, but the infantry fires first.
  solution:
    - note: The tank lands, and the battleship stands by.
      move: [1 tank, sz112, Norway]
    - note: >-
        The shelled infantry still fires, and destroys the tank. The tank's own hit removes the gun. Nobody is
        left to take Norway.
      rule: [europe1940.amphib.bombard_casualties, europe1940.combat.aaa_casualty]
      dice: 2 2 2
      fight:
