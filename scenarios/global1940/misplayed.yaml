title: Misplayed rules of Global 1940
question: What is wrong with each of these natural-looking orders?
variant: global1940
exact_dice: true
position:
  power: USSR
  phase: combat_move
  owners: {French Indo-China: Japan}
  add: {sz16: {Japan: 1 destroyer}}
steps:
  - declare_war: Japan
  - skip_to: noncombat_move
  - note: >-
      The Soviet Union has declared war on Japan. Can it now claim Northwest Persia, which leans to the Allies?
      On the Europe map it is still a neutral power.
    focus: [Caucasus, Northwest Persia, Persia]
    move: [1 infantry, Caucasus, Northwest Persia]
    refused: europe1940.peace.neutral_no_neutrals
    rule: global1940.politics.ussr_by_map
  - edit.turn: [Japan, noncombat_move]
  - note: Can Japan wait off Alaska? Until it is at war with the US, its ships keep away from the American coast.
    focus: [sz16, sz8, Alaska]
    move: [1 destroyer, sz16, sz8]
    refused: global1940.politics.japan_fleet_limit
  - edit.turn: [US, noncombat_move]
  - note: And the other way round? At peace, American ships may not stop beside any land that Japan holds.
    focus: [sz26, sz32]
    move: [1 cruiser, sz26, sz32]
    refused: global1940.politics.us_pacific
  - edit.turn: [China, combat_move]
  - note: >-
      Suppose Japan holds French Indo-China. Can China attack it? As we have reconstructed the rule, its units go only
      to China, Kwangtung and Burma.
    focus: [Yunnan, French Indo-China]
    move: [2 infantry, Yunnan, French Indo-China]
    refused: global1940.base.china_movement
  - edit.turn: [UK, noncombat_move]
  - note: Can Britain help to guard the Burma Road in Yunnan? No Ally may enter China until it is at war with Japan.
    focus: [Burma, Yunnan]
    move: [2 infantry, Burma, Yunnan]
    refused: global1940.politics.china_entry
  - edit.turn: [UK, purchase, 2]
  - buy: {units: 1 minor complex, economy: UK Pacific}
  - skip_to: mobilize
  - note: Borneo is worth 4. Can Britain build a factory there? No new complex may go on an island.
    focus: [Borneo, Malaya]
    place: [1 minor complex, Borneo]
    refused: europe1940.mobilize.no_island_complex
