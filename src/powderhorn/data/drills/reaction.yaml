name: An officer within 6 inches, six figures and woodcraft in cover are each +1
rules: ["11.1", "11.3"]
terrain: [{kind: orchard, area: [[14, 8], [23, 8], [23, 12], [14, 12]]}]
sides:
  - {id: red, units: [{id: line, profile: rangers, figures: 3, row: [[10, 9], [10, 11]]}]}
  - id: blue
    units:
      - {id: band, profile: warriors, figures: 7, row: [[16, 10], [22, 10]]}
      - {id: sachem, profile: chief, at: [[22, 17]]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red irregular
  - {unit: line, do: {shoot: band, figures: [1]}}
  - expect: {band.modifier: 3}
  - card: blue warrior
  - {unit: sachem, do: {move: [[22, 17.1]]}}
  - card: red irregular
  - {unit: line, do: {shoot: band, figures: [2]}}
  - expect: {band.modifier: 1}
  - card: blue warrior
  - {unit: band, do: {move: [[23.5, 9]], figures: [7]}}
  - card: red irregular
  - {unit: line, do: {shoot: band, figures: [3]}}
  - expect: {band.modifier: 0, band.tests: 3}
---
name: Three losses are -2, and black powder within 4 inches -1 once
rules: ["11.3"]
sides:
  - {id: red, units: [{id: line, profile: regulars, figures: 3, row: [[10, 9], [10, 11]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, figures: 7, row: [[15, 7], [15, 13]]}]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red regular
  - {unit: line, do: {shoot: foe}}
  - expect: {foe.modifier: -3, foe.reaction: recoil, foe.1.at: [19, 7], foe.figures: 4}
---
name: Three figures or fewer roll a d3, and the last one is -1
rules: ["11.2", "11.3", "11.4"]
sides:
  - {id: red, units: [{id: line, profile: regulars, figures: 3, row: [[8, 10], [10, 10]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, figures: 4, row: [[16, 10], [19, 10]]}]}
dice: {hit: 6, kill: 6, reaction: [6, 3]}
script:
  - card: red regular
  - {unit: line, do: {shoot: foe, figures: [1]}}
  - expect: {foe.modifier: 0, foe.reaction: recoil, foe.2.at: [21, 10]}
  - {unit: line, do: {shoot: foe}}
  - expect: {foe.modifier: -1, foe.reaction: flight, foe.fleeing: true, foe.4.at: [27, 10]}
---
name: A chief rolls a whole die as a regular, with nothing for being alone or an officer
rules: ["11.3", "11.4"]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[10, 10]]}]}
  - {id: blue, units: [{id: sachem, profile: chief, at: [[14, 10]]}]}
dice: {reaction: 2}
script:
  - card: red regular
  - {unit: line, do: {charge: sachem}}
  - expect: {sachem.modifier: 0, sachem.reaction: recoil, sachem.1.at: [20, 10]}
---
name: A unit in flight has its back turned, and acts again only next turn
rules: ["4.1", "11.3", "11.5"]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[9, 10], [10, 10]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, figures: 6, row: [[16, 10], [21, 10]]}]}
dice: {hit: 6, kill: 6, reaction: [1, 6]}
script:
  - card: red regular
  - {unit: line, do: {shoot: foe, figures: [1]}}
  - expect: {foe.reaction: flight, foe.2.at: [21, 10], foe.2 spots line.1: false, line.1 spots foe.2: true}
  - {unit: line, do: {shoot: foe}}
  - expect: {foe.modifier: -1, foe.reaction: none, foe.fleeing: true}
  - card: blue regular
  - refused: {unit: foe, do: {wait: true}}
  - turn: next
  - card: blue regular
  - expect: {foe.fleeing: false}
  - {unit: foe, do: {shoot: line}}
---
name: A recoil stops at the table's edge, and a flight goes over it
rules: ["11.5", "12.1"]
sides:
  - id: red
    units:
      - {id: one, profile: regulars, at: [[10, 10]]}
      - {id: two, profile: regulars, at: [[14, 30]]}
  - id: blue
    units:
      - {id: steady, profile: regulars, at: [[5, 5], [2, 2], [3, 3]]}
      - {id: shaky, profile: regulars, at: [[8, 30], [6, 30], [5, 30], [3, 30], [2, 30]]}
dice: {hit: 6, kill: 6, steady.reaction: 6, shaky.reaction: 1}
script:
  - card: red regular
  - {unit: one, do: {shoot: steady}}
  - expect: {steady.reaction: recoil, steady.2.at: [0.5, 0.5], steady.figures: 2}
  - {unit: two, do: {shoot: shaky}}
  - expect: {shaky.reaction: flight, shaky.figures: 2, shaky.3.at: [1, 30], shaky.4.alive: false, blue.losses: 4}
---
name: A slanting recoil stops where it meets the edge
rules: ["11.5"]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[17, 4.5]]}]}
  - {id: blue, units: [{id: boss, profile: officer, at: [[20, 1.5]]}]}
dice: {reaction: 3}
script:
  - card: red regular
  - {unit: line, do: {charge: boss}}
  - expect: {boss.1.at: [21, 0.5]}
---
name: A recoil is one move, so woods shorten it
rules: ["5.1", "11.5"]
terrain: [{kind: woods, area: [[12, 0], [30, 0], [30, 30], [12, 30]]}]
sides:
  - {id: red, units: [{id: band, profile: rangers, at: [[10, 10]]}]}
  - {id: blue, units: [{id: boss, profile: officer, at: [[14, 10]]}]}
dice: {reaction: 3}
script:
  - card: red irregular
  - {unit: band, do: {charge: boss}}
  - expect: {boss.1.at: [16, 10]}
---
name: A figure that is hemmed in by chargers still gets away
rules: ["11.5"]
sides:
  - {id: red, units: [{id: band, profile: warriors, at: [[12, 10], [12, 9], [12, 11], [12, 8], [12, 12]]}]}
  - {id: blue, units: [{id: boss, profile: officer, at: [[15, 10]]}]}
dice: {reaction: 3}
script:
  - card: red warrior
  - {unit: band, do: {charge: boss}}
  - expect: {boss.1.at: [19, 10]}
---
name: Indoors a recoil steps back from the windows, and a flight leaves by the farthest opening
rules: ["11.5"]
buildings:
  - {id: house, rect: [20, 20, 8, 6], openings: [{kind: window, at: [20, 23], width: 4}, {kind: door, at: [28, 23]}]}
sides:
  - {id: red, units: [{id: lads, profile: rangers, at: [[14, 23], [14, 24]]}]}
  - {id: blue, units: [{id: home, profile: regulars, figures: 3, row: [[20.5, 22], [20.5, 24]]}]}
dice: {hit: 6, kill: 6, reaction: [5, 3]}
script:
  - card: red irregular
  - {unit: lads, do: {shoot: home, figures: [1]}}
  - expect: {home.reaction: recoil, lads.1 spots home.1: false, lads.1 spots home.3: false}
  - card: blue regular
  - {unit: home, do: {move: [[20.5, 22], [20.5, 24]]}}
  - card: red irregular
  - {unit: lads, do: {shoot: home}}
  - expect: {home.reaction: flight, home.1.at: [28.5, 23]}
---
name: With no ground opening a unit in flight stays where it is
rules: ["11.5"]
buildings: [{id: keep, rect: [20, 20, 6, 6], levels: 2, openings: [{kind: window, at: [20, 23], width: 2, level: 1}]}]
sides:
  - {id: red, units: [{id: lads, profile: rangers, at: [[14, 23]]}]}
  - {id: blue, units: [{id: home, profile: regulars, level: 1, at: [[20.5, 23], [20.5, 24]]}]}
dice: {hit: 6, kill: 6, reaction: 3}
script:
  - card: red irregular
  - {unit: lads, do: {shoot: home}}
  - expect: {home.fleeing: true, home.2.at: [20.5, 24], home.2.level: 1}
