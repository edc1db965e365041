title: Research that keeps trying
question: What happens to the money when a research roll fails?
variant: anniversary2
options: {atomic_warfare: false}
exact_dice: true
position: {power: US, phase: research}
steps:
  - note: >-
      Research is bought as **tokens**, at 5 IPCs each. The United States puts two into Combat Aviation, one of four
      areas. Each token rolls a die, and a 6 succeeds. No luck, but the tokens stay, where LHTR's dice are lost.
    rule: anniversary2.research.focus
    focus: [Eastern United States, Western United States]
    dice: 2 5
    research: [Combat Aviation, 2]
    expect: {treasuries: {US: 30}, technologies: {US: []}}
  - play: {turns: 6, bots: null}
    expect: {power: US, round: 2, treasuries: {US: 85}, sql: {"select tokens from tokens where power = 'United States'": 2}}
  - note: A round later it may add more, but not five. Six tokens is the most that a power can hold.
    research: [Combat Aviation, 5]
    refused: anniversary2.research.cap
  - note: >-
      It adds one, and all three roll. A 6! One more die picks among the area's three technologies, and gives Heavy
      Bombers. They work at once, and all the tokens are used up.
    rule: anniversary2.ruling.research_pick
    dice: 3 6 1  5
    research: [Combat Aviation, 1]
    expect:
      treasuries: {US: 80}
      technologies: {US: [heavy bombers]}
      sql: {"select tokens from tokens where power = 'United States'": 0}
