keys:
  capital.freed: classic_house.base.liberation_without_capital
  capital.lost: classic_house.base.capital_capture
  capital.plunder: classic_house.base.capital_capture
  capital.reversion: classic_house.base.liberation_without_capital
  capture.aa_stays: classic_house.base.installations_captured
  capture.equipment: classic_house.base.installations_captured
  capture.production: classic_house.base.capture
  liberate.capital_lost: classic_house.base.liberation_without_capital
  liberate.returns: classic_house.liberation.western
rules:
  classic_house.liberation.western:
    topic: Liberation and victory
    summary: A UK territory retaken by the US, or a US territory retaken by the UK, returns to its first owner.
    source: '9.1'
  classic_house.liberation.soviet:
    topic: Liberation and victory
    summary: The USSR keeps any UK or US territory it takes from the Axis, and the UK or US keeps any Soviet territory
      it takes. Allies cannot attack or reclaim such land.
    source: '9.1'
  classic_house.liberation.axis:
    topic: Liberation and victory
    summary: Germany and Japan never liberate for each other; the taker keeps the territory.
    source: '9.1'
  classic_house.victory.timing:
    topic: Liberation and victory
    summary: Victory is tested only at the end of a full game round.
    source: '10.0'
  classic_house.victory.axis_capitals:
    topic: Liberation and victory
    summary: The Axis wins if the UK and Soviet capitals are both conquered or surrendered, or if the US capital alone
      is.
    source: '10.0'
  classic_house.victory.axis_economic:
    topic: Liberation and victory
    summary: The Axis wins with a combined production of 100 or more.
    source: '10.0'
  classic_house.victory.allied_capitals:
    topic: Liberation and victory
    summary: The Allies win if both Axis capitals are conquered or surrendered.
    source: '10.0'
  classic_house.victory.allied_economic:
    topic: Liberation and victory
    summary: The Allies win with a combined production of 130 or more.
    source: '10.0'
  classic_house.score.base:
    topic: Liberation and victory
    summary: Each power on the winning side starts from 1 point. A power that lost or surrendered scores 0, and no
      power scores below 0.
    source: '10.1'
  classic_house.score.capital:
    topic: Liberation and victory
    summary: A winner whose capital is enemy-held loses half a point.
    source: '10.1'
  classic_house.score.strong_ussr:
    topic: Liberation and victory
    summary: If Soviet production is 45 or more, the UK and the US each lose half a point.
    source: '10.1'
  classic_house.score.several_powers:
    topic: Liberation and victory
    summary: A person who runs several powers scores each one's points less half a point, and adds them up.
    source: '10.1'
  classic_house.base.capture:
    topic: Liberation and victory
    summary: Taking a territory needs a surviving land unit; aircraft cannot do it. The territory's value moves to
      the taker's production.
    source: 2nd edition, unconfirmed
  classic_house.base.installations_captured:
    topic: Liberation and victory
    summary: Factories and AA guns are captured intact with their territory.
    source: 2nd edition
  classic_house.base.capital_capture:
    topic: Liberation and victory
    summary: Taking a capital also takes all its power's cash. Until it is retaken that power collects no income and
      buys nothing, but still moves and fights.
    source: 2nd edition, unconfirmed
  classic_house.base.liberation_without_capital:
    topic: Liberation and victory
    summary: A liberator holds an ally's territory, with its income and factories, while that ally's capital is enemy-held,
      and hands it back when the capital is freed.
    source: 2nd edition
  classic_house.ruling.kept_capital:
    topic: Liberation and victory
    summary: 'A taker that keeps what it liberates keeps even a capital. That no longer counts as enemy-held, so its
      power collects and buys again, but cannot place elite units. Kept land raises no infantry. Option capitals_return:
      capitals always go back, and troops that free Moscow may stay there.'
    source: '9.1'
  classic_house.ruling.surrender:
    topic: Liberation and victory
    summary: 'A power may surrender for good as its turn starts, before it spends anything. Its units and cash are
      removed and it leaves the cup. Its territories stay, undefended, and count for neither side until taken. The
      last power in the game cannot surrender. Option surrender: nobody can.'
    source: 10.0; 10.1
  classic_house.ruling.both_sides_win:
    topic: Liberation and victory
    summary: 'If both sides meet a condition for victory at once, play goes on. Option draws: the game is drawn.'
    source: '10.0'
  classic_house.ruling.score_stacking:
    topic: Liberation and victory
    summary: Every half-point deduction applies to each power separately, and a power's score stops at 0 before one
      person's scores are added.
    source: '10.1'
