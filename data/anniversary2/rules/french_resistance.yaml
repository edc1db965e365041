rules:
  anniversary2.french.army:
    topic: French Resistance
    summary: The first time in a game that the Allies take France, 4 French infantry appear there.
    source: French Resistance
  anniversary2.french.legion:
    topic: French Resistance
    summary: If the UK then holds any African territory, it also puts 1 Legion infantry in French Equatorial Africa
      or French West Africa.
    source: French Resistance
  anniversary2.french.legion_battle:
    topic: French Resistance
    summary: Placed among Axis units, the Legion fights them.
    source: French Resistance
  anniversary2.french.control:
    topic: French Resistance
    summary: The UK commands the French units from then on, whoever took France.
    source: French Resistance
  anniversary2.french.vichy:
    topic: French Resistance
    summary: Germany then gets 2 Vichy infantry on the French border, and commands them.
    source: French Resistance
  anniversary2.ruling.french_owner:
    topic: French Resistance
    summary: The Ally that takes France keeps it. French and Vichy units are ordinary UK and German infantry with
      a label. They arrive after the turn's battles, and do not move in that turn.
    source: Our reading
  anniversary2.ruling.french_legion:
    topic: French Resistance
    summary: The Legion attacks at once and alone, cannot retreat, and takes the territory for the UK if it wins or
      meets nobody. Africa is the 13 territories tagged `africa` in spaces.csv.
    source: Our reading
  anniversary2.ruling.vichy_place:
    topic: French Resistance
    summary: Germany puts both Vichy infantry in one Axis territory that borders France. With none, they never appear.
    source: Our reading
