# The event cards. They are our reconstruction: the rulebook tells how cards work but lists none.
# docs/cards.md explains the words.

- name: Bandung Conference
  year: 1955
  effects:
    - modify: [all, conquest price for strict neutrals, 2]
      lasts: 3 rounds

- name: Baghdad Pact
  year: 1955
  requires:
    - aligned: [Iraq, Pro-Communist]
  effects:
    - align: [Iraq, Pro-NATO]

- name: West German rearmament
  year: 1955
  requires:
    - holds: [NATO, West Germany]
  effects:
    - add: [NATO, West Germany, {infantry: 3, tank: 1}]

- name: The Secret Speech
  year: 1956
  effects:
    - mood: [Pact, 1]
    - forbid: [Pact, give research aid]
      lasts: 2 rounds

- name: Suez nationalised
  year: 1956
  requires:
    - holds: [Egypt, Egypt]
  effects:
    - passage: [Suez Canal, Egypt]
    - provoke: [NATO, Egypt]
      lasts: 2 rounds

- name: Hungarian uprising
  year: 1956
  requires:
    - holds: [Pact, Hungary]
    - morale: [Pact, 4 or less]
  effects:
    - choose:
        - Pact
        - crush it:
            - remove: [Pact, Hungary, 3]
            - mood: [Pact, -1]
          let Hungary go:
            - found: [Hungary, strict neutral, Hungary]
            - replace: [Hungary, Pact, Hungary]

- name: Sputnik
  year: 1957
  effects:
    - research: [Pact, 2]
    - mood: [NATO, -1]

- name: Treaty of Rome
  year: 1957
  requires:
    - holds: [NATO, France]
  effects:
    - income: [NATO, 5]
      lasts: 5 rounds

- name: Kyshtym accident
  year: 1957
  effects:
    - weapons: [Pact, standard, -1]

- name: Great Leap Forward
  year: 1958
  effects:
    - cash: [China, 15]
    - income: [China, -6]
      lasts: 3 rounds

- name: Taiwan Strait shelling
  year: 1958
  requires:
    - aligned: [Taiwan, Pro-NATO]
  effects:
    - remove: [Taiwan, Taiwan, {infantry: 1}]
    - provoke: [NATO, China]
      lasts: next round

- name: Coup in Baghdad
  year: 1958
  requires:
    - aligned: [Iraq, Pro-NATO]
  effects:
    - align: [Iraq, Pro-Communist]

- name: Cuban revolution
  year: 1959
  requires:
    - aligned: [Cuba, Pro-NATO]
  effects:
    - align: [Cuba, Pro-Communist]

- name: Ho Chi Minh Trail
  year: 1959
  requires:
    - aligned: [North Vietnam, Pro-Communist]
  effects:
    - open: Cambodia

- name: U-2 shot down
  year: 1960
  effects:
    - forbid: [all, make peace]
      lasts: next round
    - research: [Pact, 1]

- name: Sino-Soviet split
  year: 1960
  requires:
    - round: 3
  effects:
    - forbid: [Pact, give research aid]
      lasts: 5 rounds

- name: Congo crisis
  year: 1960
  requires:
    - aligned: [Congo, strict neutral]
  effects:
    - roll:
        - 3
        - [align: [Congo, Pro-NATO]]
        - [align: [Congo, Pro-Communist]]
    - value: [Congo, -1]

- name: Bay of Pigs
  year: 1961
  requires:
    - aligned: [Cuba, Pro-Communist]
    - player: NATO
  effects:
    - roll:
        - 1
        - [align: [Cuba, Pro-NATO]]
        - [mood: [NATO, -1]]

- name: Berlin Wall
  year: 1961
  requires:
    - holds: [Pact, East Germany]
  effects:
    - modify: [Pact, secession roll, -3, German Democratic Republic]

- name: Tsar Bomba
  year: 1961
  effects:
    - weapons: [Pact, thermonuclear, 1]

- name: Dictator assassinated in the Caribbean
  year: 1961
  effects:
    - modify: [player, conquest price, -1]
      lasts: 1 round

- name: Cuban missile crisis
  year: 1962
  requires:
    - played: Cuban revolution
    - tech: [Pact, srbm]
  effects:
    - choose:
        - Pact
        - stand firm:
            - cede: [Cuba, Pact]
            - add: [Pact, Cuba, {air_base: 1}]
            - provoke: [NATO, Pact]
              lasts: 2 rounds  # one would end with the player's own turn, before NATO could act
          back down:
            - mood: [Pact, -1]

- name: Himalayan border war
  year: 1962
  requires:
    - aligned: [India, strict neutral]
  effects:
    - war: [China, India]
    - align: [India, Pro-NATO]

- name: Civil war in North Yemen
  year: 1962
  requires:
    - holds: [North Yemen, North Yemen]
  effects:
    - align: [North Yemen, Pro-Communist]
    - remove: [North Yemen, North Yemen, {infantry: 1}]

- name: West Arabia rises
  year: 1962 # It never did.
  requires:
    - played: Civil war in North Yemen
    - aligned: [Saudi Arabia, Pro-NATO]
  effects:
    - found: [West Arabia, Pro-Communist]
    - split: [Saudi Arabia, Saudi Arabia, West Arabia]
    - war: [West Arabia, Saudi Arabia]

- name: Evian Accords
  year: 1962
  requires:
    - at_war: [Algeria, anyone]
  effects:
    - offer_peace: Algeria

- name: Moscow-Washington hotline
  year: 1963
  effects:
    - forbid: [all, start a nuclear attack]
      lasts: next turn

- name: Partial test ban
  year: 1963
  requires:
    - not: {at_war: [NATO, Pact]}
  effects:
    - modify: [[NATO, Pact], weapon prices, 5]
      lasts: 3 rounds

- name: Shots in Dallas
  year: 1963
  effects:
    - forbid: [NATO, declare war unprovoked]
      lasts: next turn of NATO

- name: Gulf of Tonkin
  year: 1964
  requires:
    - units: [NATO, South Vietnam]
  effects:
    - provoke: [NATO, North Vietnam]
      lasts: 3 rounds

- name: Lop Nur test
  year: 1964
  requires:
    - tech: [China, atomic_pile]
  effects:
    - research: [China, 2]

- name: Khrushchev deposed
  year: 1964
  requires:
    - morale: [Pact, 5 or less]
  effects:
    - mood: [Pact, 1]
    - forbid: [Pact, declare war]
      lasts: next turn of Pact

- name: Insurgency in Thailand
  year: 1965
  requires:
    - aligned: [North Vietnam, Pro-Communist]
    - holds: [NATO, Thailand]
  effects:
    - open: Thailand
    - open: Cambodia
    - add: [North Vietnam, Thailand, {infantry: 2}]

- name: Army takes over in Jakarta
  year: 1965
  requires:
    - not: {aligned: [Indonesia, Pro-NATO]}
  effects:
    - align: [Indonesia, Pro-NATO]

- name: Cultural Revolution
  year: 1966
  effects:
    - add: [China, Hopei, {infantry: 4}]
    - forbid: [China, research]
      lasts: next turn of China

- name: France quits the joint command
  year: 1966
  requires:
    - holds: [NATO, France]
  effects:
    - income: [NATO, -6]
      lasts: 3 rounds

- name: Six-Day War
  year: 1967
  requires:
    - holds: [Egypt, Egypt]
    - holds: [Israel, Israel]
  effects:
    - remove: [Egypt, Egypt, aircraft]
    - passage: [Suez Canal, nobody]
      lasts: 2 rounds

- name: Tet offensive
  year: 1968
  requires:
    - units: [North Vietnam, South Vietnam]
  effects:
    - modify: [North Vietnam, attack, 1, infantry]
      lasts: next turn of China
    - mood: [NATO, -1]

- name: Prague Spring
  year: 1968
  requires:
    - holds: [Pact, Czechoslovakia]
  effects:
    - choose:
        - Pact
        - pay for an occupation:
            - cash: [Pact, -15]
          allow the reforms:
            - mood: [Pact, -2]

- name: Non-Proliferation Treaty
  year: 1968
  requires:
    - not: {at_war: [NATO, Pact]}
  effects:
    - modify: [China, weapon prices, 6]
      lasts: 3 rounds

- name: Moon landing
  year: 1969
  requires:
    - tech: [NATO, lrbm]
  effects:
    - mood: [NATO, 2]

- name: Coup in Tripoli
  year: 1969
  requires:
    - aligned: [Libya, Pro-NATO]
  effects:
    - align: [Libya, strict neutral]

- name: Campus protests
  year: 1970
  requires:
    - at_war: [NATO, anyone]
  effects:
    - mood: [NATO, -2]

- name: Coup in Phnom Penh
  year: 1970
  requires:
    - aligned: [Cambodia, strict neutral]
  effects:
    - align: [Cambodia, Pro-NATO]
    - open: Cambodia

- name: Nixon visits China
  year: 1972
  requires:
    - not: {at_war: [NATO, China]}
  effects:
    - income: [China, 5]
      lasts: 2 rounds
    - forbid: [NATO, declare war, China]
      lasts: 2 rounds
    - forbid: [China, declare war, NATO]
      lasts: 2 rounds

- name: SALT
  year: 1972
  requires:
    - not: {at_war: [NATO, Pact]}
  effects:
    - forbid: [[NATO, Pact], buy weapons]
      lasts: next round

- name: Paris Peace Accords
  year: 1973
  requires:
    - at_war: [NATO, North Vietnam]
  effects:
    - offer_peace: North Vietnam

- name: Oil embargo
  year: 1973
  requires:
    - round: 2
  effects:
    - income: [NATO, -15]
      lasts: 2 rounds
    - income: [Pact, 5]
      lasts: 2 rounds

- name: Coup in Chile
  year: 1973
  requires:
    - not: {aligned: [Chile, Pro-NATO]}
  effects:
    - align: [Chile, Pro-NATO]
    - mood: [NATO, -1]

- name: Ethiopian revolution
  year: 1974
  requires:
    - holds: [Ethiopia, Ethiopia]
  effects:
    - align: [Ethiopia, Pro-Communist]
    - value: [Ethiopia, -1]

- name: Angolan civil war
  year: 1975
  requires:
    - holds: [Angola, Angola]
  effects:
    - found: [Communist Angola, Pro-Communist]
    - split: [Angola, Angola, Communist Angola, Communist Angola]
    - war: [Communist Angola, Angola]

- name: Cuban troops in Angola
  year: 1975
  requires:
    - units: [Communist Angola, Angola]
    - aligned: [Cuba, Pro-Communist]
  effects:
    - add: [Communist Angola, Angola, {infantry: 2}]
    - roll:
        - 4
        - - cede: [Angola, Communist Angola]
          - replace: [Angola, Angola, Communist Angola]

- name: Khmer Rouge victory
  year: 1975
  requires:
    - any: [played: Ho Chi Minh Trail, played: Coup in Phnom Penh]
    - holds: [Cambodia, Cambodia]
  effects:
    - align: [Cambodia, Pro-Communist]
    - value: [Cambodia, -1]

- name: China opens its economy
  year: 1978
  requires:
    - round: 4
  effects:
    - value: [Kiangsu, 2]

- name: Iranian revolution
  year: 1979
  requires:
    - holds: [Iran, Iran]
  effects:
    - align: [Iran, strict neutral]
    - cash: [NATO, -10]

- name: Afghan quagmire
  year: 1979
  requires:
    - holds: [Afghanistan, Afghanistan]
  effects:
    - align: [Afghanistan, Pro-NATO]
    - war: [Pact, Afghanistan]
    - add: [Afghanistan, Afghanistan, {infantry: 4}]

- name: Solidarity
  year: 1980
  requires:
    - holds: [Pact, West Poland]
  effects:
    - mood: [Pact, -1]
    - modify: [Pact, secession roll, 3, Polish People's Republic]

- name: Strategic Defense Initiative
  year: 1983
  requires:
    - tech: [NATO, icbm]
  effects:
    - research: [NATO, 2]
    - cash: [Pact, -10]

- name: Chernobyl
  year: 1986
  requires:
    - holds: [Pact, Western Ukraine]
  effects:
    - value: [Western Ukraine, -2]
    - damage: [Western Ukraine, complex, 12]
    - mood: [Pact, -1]

- name: August coup
  year: 1991
  requires:
    - morale: [Pact, 3 or less]
    - round: 5
  effects:
    - mood: [Pact, -2]
    - modify: [Pact, secession roll, 2]
      lasts: 2 rounds
