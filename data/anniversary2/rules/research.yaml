keys:
  research.breakthrough: anniversary2.base.research_tokens
  research.immediate: anniversary2.base.research_effect
  move.towing: anniversary2.base.tech_mechanized
rules:
  anniversary2.base.research_effect:
    topic: Research
    summary: A power discovers at most one technology in a turn, however many 6s it rolls. It works at once, and only
      for that power.
    source: TripleA for the timing; the rest is unconfirmed
  anniversary2.research.areas:
    topic: Research
    summary: Army Doctrine holds Paratroopers, Advanced Artillery and Mechanized Infantry; Naval Technology, Super
      Submarines, Improved Shipyards and Radar; Combat Aviation, Jet Fighters, Long-Range Aircraft and Heavy Bombers;
      Infrastructure, Increased Factory Production, Rockets and War Bonds.
    source: Contents; Focused Research
  anniversary2.research.focus:
    topic: Research
    summary: Tokens are put in one area, and a 6 brings a technology from that area.
    source: Focused Research
  anniversary2.research.cap:
    topic: Research
    summary: A power holds at most 6 tokens, old ones included.
    source: Focused Research
  anniversary2.research.carry_over:
    topic: Research
    summary: Tokens that fail stay in their area and roll again next turn for nothing. More may be added.
    source: Focused Research
  anniversary2.research.switch:
    topic: Research
    summary: In a later turn a power may move all its tokens to another area, and add to them as it does.
    source: Focused Research
  anniversary2.research.cleared:
    topic: Research
    summary: A discovery takes away all the power's tokens.
    source: Focused Research
  anniversary2.research.discount:
    topic: Research
    summary: With Increased Factory Production a token costs 4 IPCs.
    source: Infrastructure
  anniversary2.ruling.research_pick:
    topic: Research
    summary: 'A die picks among the area''s three technologies, 1-2, 3-4 and 5-6 in their order, and is rolled again
      for one already held. The last one left needs no die. Option: the player chooses.'
    source: Our reading
  anniversary2.ruling.research_one_area:
    topic: Research
    summary: All tokens sit in one area. Moving them is free and comes before the roll. An area with nothing left
      to find cannot be chosen.
    source: Our reading
  anniversary2.base.tech_artillery:
    topic: Technologies
    summary: 'Advanced Artillery: each artillery supports two infantry.'
    source: TripleA
  anniversary2.base.tech_factories:
    topic: Technologies
    summary: 'Increased Factory Production: a complex in a territory worth 3 or more places 2 more units. At any complex
      1 IPC repairs 2 damage, rounded up over the turn.'
    source: Publisher's FAQ; TripleA; the rounding is unconfirmed
  anniversary2.base.tech_mechanized:
    topic: Technologies
    summary: 'Mechanized Infantry: each tank may take one infantry from its starting territory along on a move of
      two spaces, blitzes included. Give them in one order.'
    source: TripleA
  anniversary2.base.tech_subs:
    topic: Technologies
    summary: 'Super Submarines: submarines attack at 3, and still defend at 1.'
    source: TripleA
  anniversary2.base.tech_jets:
    topic: Technologies
    summary: 'Jet Fighters: fighters attack at 4, and still defend at 4.'
    source: TripleA; fan wiki
  anniversary2.base.tech_shipyards:
    topic: Technologies
    summary: 'Improved Shipyards: a battleship costs 17, a carrier 11, a cruiser 10, a destroyer 7, a transport 6
      and a submarine 5.'
    source: TripleA
  anniversary2.base.tech_radar:
    topic: Technologies
    summary: 'Radar: AA guns hit on 2.'
    source: TripleA
  anniversary2.base.tech_range:
    topic: Technologies
    summary: 'Long-Range Aircraft: fighters move 6, and bombers 8.'
    source: TripleA
  anniversary2.base.tech_heavy_bombers:
    topic: Technologies
    summary: 'Heavy Bombers: an attacking or raiding bomber rolls two dice and keeps the better. It defends with one.
      Option: both dice count.'
    source: TripleA; the official rule is unconfirmed
