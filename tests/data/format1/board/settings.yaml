title: Two Shores
summary: Two powers, one land bridge and an island.
rules: lhtr
powers:
  - name: Westmark
    code: WM
    color: red
    side: West
    economies: [{name: Westmark, cash: 12, capital: Westhaven}]
  - name: Eastmark
    code: EM
    color: "#4477aa"
    side: East
    economies: [{name: Eastmark, cash: 9, capital: Easthaven}]
wars:
  - [[Westmark], [Eastmark]]
thresholds:
  victory_cities: 3
