name: Difficult ground costs foot 2 inches, scouts nothing and riders 5
rules: ["5.1"]
terrain: [{kind: woods, area: [[2, 0], [30, 0], [30, 48], [2, 48]]}]
sides:
  - id: red
    units:
      - {id: foot, profile: regulars, at: [[10, 10]]}
      - {id: horse, profile: dragoons, at: [[10, 20]]}
      - {id: scout, profile: rangers, at: [[10, 30]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - card: red regular
  - refused: {unit: foot, do: {move: [[12.1, 10]]}}
  - {unit: foot, do: {move: [[12, 10]]}}
  - refused: {unit: horse, do: {move: [[13.1, 20]]}}
  - {unit: horse, do: {move: [[13, 20]]}}
  - card: red irregular
  - {unit: scout, do: {move: [[16, 30]]}}
---
name: Only the worst area counts, a marsh costing foot 3 inches, scouts 2 and riders 7
rules: ["5.1"]
terrain:
  - {kind: marsh, area: [[2, 0], [10.5, 0], [10.5, 48], [2, 48]]}
  - {kind: bushes, area: [[10.5, 0], [30, 0], [30, 48], [10.5, 48]]}
sides:
  - id: red
    units:
      - {id: foot, profile: marines, at: [[10, 10]]}
      - {id: horse, profile: dragoons, move: 10, at: [[10, 20]]}
      - {id: scout, profile: rangers, at: [[10, 30]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - card: red regular
  - refused: {unit: foot, do: {move: [[12.1, 10]]}}
  - {unit: foot, do: {move: [[12, 10]]}}
  - refused: {unit: horse, do: {move: [[13.1, 20]]}}
  - {unit: horse, do: {move: [[13, 20]]}}
  - card: red irregular
  - refused: {unit: scout, do: {move: [[14.1, 30]]}}
  - {unit: scout, do: {move: [[14, 30]]}}
---
name: Each obstacle adds 2 inches, for riders too but not for scouts
rules: ["5.1"]
terrain:
  - {kind: fence, line: [[11, 0], [11, 48]]}
  - {kind: wall, line: [[12, 15], [12, 48]]}
  - {kind: bushes, area: [[11.5, 0], [20, 0], [20, 14], [11.5, 14]]}
sides:
  - id: red
    units:
      - {id: foot, profile: regulars, move: 7, at: [[10, 5]]}
      - {id: horse, profile: dragoons, at: [[10, 30]]}
      - {id: scout, profile: rangers, at: [[10, 40]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - card: red regular
  - refused: {unit: foot, do: {move: [[13.1, 5]]}}
  - {unit: foot, do: {move: [[13, 5]]}}
  - refused: {unit: horse, do: {move: [[14.1, 30]]}}
  - {unit: horse, do: {move: [[14, 30]]}}
  - card: red irregular
  - {unit: scout, do: {move: [[16, 40]]}}
---
name: The cheapest path goes round the end of a fence or the corner of a house
rules: ["5.1"]
terrain: [{kind: fence, line: [[12, 0], [12, 11.5]]}]
buildings: [{id: house, rect: [20, 20, 6, 6]}]
sides:
  - id: red
    units:
      - {id: one, profile: marines, at: [[10, 10]]}
      - {id: two, profile: marines, at: [[18.5, 22]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - card: red regular
  - refused: {unit: one, do: {move: [[14.1, 10]]}}
  - {unit: one, do: {move: [[14, 10]]}}
  - refused: {unit: two, do: {move: [[22.1, 18.5]]}}
  - {unit: two, do: {move: [[22, 18.5]]}}
---
name: Roads and bridges cancel the going beneath them, and water bars the rest
rules: ["3.1", "5.1"]
terrain:
  - {kind: woods, area: [[0, 0], [20, 0], [20, 20], [0, 20]]}
  - {kind: road, line: [[0, 10], [20, 10]], width: 2}
  - {kind: water, area: [[30, 0], [32, 0], [32, 48], [30, 48]]}
  - {kind: bridge, area: [[29, 9], [33, 9], [33, 11], [29, 11]]}
sides:
  - id: red
    units:
      - {id: one, profile: regulars, at: [[4, 10]]}
      - {id: two, profile: regulars, at: [[29, 10]]}
      - {id: three, profile: regulars, at: [[29.5, 30]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - card: red regular
  - {unit: one, do: {move: [[8, 10]]}}
  - refused: {unit: one, do: {move: [[8, 13]]}}
  - {unit: two, do: {move: [[31, 10]]}}
  - {unit: two, do: {move: [[35, 10]]}}
  - refused: {unit: three, do: {move: [[32.5, 30]]}}
  - refused: {unit: three, do: {move: [[30.5, 30]]}}
---
name: From contact a whole move always gets just across, or an inch in
rules: ["5.2"]
terrain:
  - {kind: marsh, area: [[10, 0], [20, 0], [20, 48], [10, 48]]}
  - {kind: fence, line: [[15, 0], [15, 16]]}
buildings: [{id: hut, rect: [12, 40, 4, 4], openings: [{kind: door, at: [16, 42]}]}]
sides:
  - id: red
    units:
      - {id: touching, profile: regulars, at: [[14.5, 5]]}
      - {id: short, profile: regulars, at: [[14.2, 10]]}
      - {id: horse, profile: dragoons, at: [[9.25, 30]]}
      - {id: inside, profile: regulars, at: [[15.5, 42]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - card: red regular
  - refused: {unit: touching, do: {move: [[16, 5]]}}
  - {unit: touching, do: {move: [[15.5, 5]]}}
  - refused: {unit: short, do: {move: [[15.5, 10]]}}
  - refused: {unit: horse, do: {move: [[11.1, 30]]}}
  - {unit: horse, do: {move: [[11, 30]]}}
  - refused: {unit: inside, do: {move: [[17, 42]]}}
  - {unit: inside, do: {move: [[16.5, 42]]}}
---
name: Only a charge comes within an inch of the enemy, at the end or on the way
rules: ["5.3"]
buildings: [{id: house, rect: [20, 30, 6, 6]}]
sides:
  - id: red
    units:
      - {id: line, profile: regulars, at: [[6, 10]]}
      - {id: scout, profile: rangers, at: [[7, 20]]}
      - {id: prowler, profile: regulars, at: [[17, 33]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[10, 10], [10, 20], [20.5, 33]]}]}
script:
  - card: red regular
  - refused: {unit: line, do: {move: [[8, 10]]}}
  - {unit: line, do: {move: [[7.99, 10]]}}
  - {unit: prowler, do: {move: [[19.5, 33]]}}
  - card: red irregular
  - refused: {unit: scout, do: {move: [[12.5, 20]]}}
  - {unit: scout, do: {move: [[11.5, 22]]}}
---
name: No base ends across a wall or off the table, and riders stay out of doors
rules: ["5.3"]
buildings: [{id: barn, rect: [20, 20, 6, 6], openings: [{kind: door, at: [23, 26], width: 3}]}]
sides:
  - id: red
    units:
      - {id: foot, profile: regulars, at: [[22, 26.5]]}
      - {id: horse, profile: dragoons, at: [[24, 27]]}
      - {id: stray, profile: regulars, at: [[2, 10]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - card: red regular
  - refused: {unit: foot, do: {move: [[22, 25.7]]}}
  - refused: {unit: horse, do: {move: [[24, 24]]}}
  - refused: {unit: stray, do: {move: [[0.2, 10]]}}
  - {unit: foot, do: {move: [[22, 25.5]]}}
---
name: A unit keeps each figure within half a move of the next, or splits no further
rules: ["5.4"]
buildings: [{id: barn, rect: [20, 30, 8, 6]}]
sides:
  - id: red
    units:
      - {id: pair, profile: regulars, at: [[10, 10], [11, 10]]}
      - {id: split, profile: regulars, at: [[10, 20], [11, 20], [20, 20]]}
      - {id: housed, profile: regulars, at: [[22, 33], [23, 33]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - card: red regular
  - refused: {unit: pair, do: {move: [[13.1, 10]], figures: [2]}}
  - {unit: pair, do: {move: [[13, 10]], figures: [2]}}
  - {unit: pair, do: {move: [[13, 10], [10, 10]]}}
  - refused: {unit: split, do: {move: [[14, 20]], figures: [2]}}
  - {unit: split, do: {move: [[24, 20]], figures: [3]}}
  - {unit: housed, do: {move: [[27, 33]], figures: [2]}}
---
name: A firing line is formed by order, of four or more trained figures, base to base in the open
rules: ["5.5"]
terrain: [{kind: bushes, area: [[8, 22], [16, 22], [16, 26], [8, 26]]}]
sides:
  - id: red
    units:
      - {id: line, profile: regulars, figures: 4, row: [[10, 21], [13, 21]]}
      - {id: few, profile: regulars, figures: 3, row: [[20, 20], [22, 20]]}
      - {id: tars, profile: marines, figures: 4, row: [[30, 20], [33, 20]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - expect: {line.in_line: false}
  - card: red regular
  - refused: {unit: few, do: {move: [[20, 20], [21, 20], [22, 20]], line: 0}}
  - refused: {unit: tars, do: {move: [[30, 20], [31, 20], [32, 20], [33, 20]], line: 0}}
  - refused: {unit: line, do: {move: [[10, 20], [11, 20], [12, 20], [13.5, 20]], line: 0}}
  - refused: {unit: line, do: {move: [[10, 20], [11, 20], [12, 20], [13, 20]], line: 90}}
  - refused: {unit: line, do: {move: [[10, 22.5], [11, 22.5], [12, 22.5], [13, 22.5]], line: 0}}
  - {unit: line, do: {move: [[11, 20], [11, 21], [12, 20], [12, 21]], line: 0}}
  - expect: {line.in_line: true}
  - {unit: line, do: {move: [[11, 20], [11, 22.5], [12, 20], [12, 22.5]]}}
  - expect: {line.in_line: false}
---
name: A firing line fires ahead, better all together, and is an easy mark
rules: ["5.5", "11.3"]
sides:
  - {id: red, units: [{id: line, profile: regulars, figures: 5, row: [[10, 30], [14, 30]]}]}
  - id: blue
    units:
      - {id: front, profile: regulars, figures: 5, row: [[10, 16], [14, 16]]}
      - {id: flank, profile: regulars, at: [[22, 28]]}
dice: {hit: 6, kill: [6, 1], reaction: 6}
script:
  - card: red regular
  - {unit: line, do: {move: [[10, 30], [11, 30], [12, 30], [13, 30], [14, 30]], line: 0}}
  - refused: {unit: line, do: {shoot: flank}}
  - {unit: line, do: {shoot: front}}
  - expect: {line.needs.hit: [5, 5, 5, 5, 5], front.figures: 4, front.modifier: -1}
  - card: red regular
  - {unit: line, do: {reload: true}}
  - {unit: line, do: {shoot: front, figures: [1, 2]}}
  - expect: {line.needs.hit: [6, 6]}
  - card: blue regular
  - dice: {kill: 6, reaction: 2}
  - {unit: front, do: {shoot: line, figures: [2]}}
  - expect: {front.needs.hit: [5], line.modifier: 1, line.reaction: recoil, line.in_line: false}
---
name: Boarding and landing cost 2 inches, and two row while the rest fire
rules: ["5.6"]
terrain: [{kind: water, area: [[10, 0], [20, 0], [20, 48], [10, 48]]}]
boats: [{id: boat, kind: canoe, at: [11.02, 30]}]
sides:
  - id: red
    units:
      - {id: party, profile: regulars, figures: 3, row: [[8, 29], [8, 31]]}
      - {id: slow, profile: regulars, at: [[7, 30]]}
      - {id: horse, profile: dragoons, at: [[9, 33]]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[9, 10]]}]}
dice: {hit: 1}
script:
  - card: red regular
  - refused: {unit: slow, do: {board: boat}}
  - refused: {unit: horse, do: {board: boat}}
  - {unit: party, do: {board: boat}}
  - expect: {boat.aboard: 3, party.1 cover from foe.1: none}
  - refused: {unit: party, do: {row: boat, to: [11.02, 24], figures: [1]}}
  - refused: {unit: party, do: {row: boat, to: [11.02, 23.5]}}
  - refused: {unit: party, do: {row: boat, to: [8, 26]}}
  - {unit: party, do: [{row: boat, to: [11.02, 24]}, {shoot: foe}]}
  - expect: {boat.at: [11.02, 24], party.1.reload: 0, party.3.reload: 1}
  - card: red regular
  - refused: {unit: party, do: {move: [[7.5, 23], [7.5, 24], [7.5, 25]]}}
  - {unit: party, do: {move: [[8, 23], [8, 24], [8, 25]]}}
  - expect: {boat.aboard: 0}
---
name: A bateau gives light cover, its last man can row, its swivel goes with it, and a gun can sink it
rules: ["4.3", "5.6", "7.8", "10.1"]
terrain: [{kind: water, area: [[10, 0], [20, 0], [20, 48], [10, 48]]}]
boats: [{id: boat, kind: bateau, at: [15, 30]}]
guns:
  - {id: swivel, kind: swivel, boat: boat}
  - {id: gun, kind: heavy, at: [36, 24], facing: 270, crew: crew}
sides:
  - {id: red, units: [{id: last, profile: regulars, figures: 1, aboard: boat}]}
  - {id: blue, units: [{id: crew, profile: gunners, at: [[37.5, 24], [36, 22.5], [36, 25.5]]}]}
dice: {building: 6}
script:
  - expect: {last.1 cover from crew.1: light, crew.1 spots last.1: true}
  - card: red regular
  - {unit: last, do: {row: boat, to: [15, 24]}}
  - expect: {swivel.at: [15, 20.43]}
  - card: blue artillery
  - {unit: crew, do: {shoot: boat}}
  - expect: {boat.destroyed: true, last.figures: 0, swivel.destroyed: true}
---
name: A figure leaves by the edge that its objective names, and is not lost
rules: ["5.7", "12.1", "12.2"]
sides:
  - id: red
    objective: {kind: breakthrough, figures: 2, edge: north}
    units:
      - {id: van, profile: regulars, at: [[10, 4], [10, 6]]}
      - {id: rear, profile: regulars, at: [[10, 47]]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[40, 1]]}]}
script:
  - card: blue regular
  - refused: {unit: foe, do: {leave: true}}
  - card: red regular
  - refused: {unit: rear, do: {leave: true}}
  - refused: {unit: van, do: {leave: true, figures: [1, 2]}}
  - {unit: van, do: {leave: true}}
  - expect: {van.figures: 1, van.1.alive: true, red.losses: 0, red.met: false}
  - {unit: van, do: {move: [[10, 2]]}}
  - card: red regular
  - {unit: van, do: {leave: true}}
  - expect: {van.figures: 0, red.met: true}
  - refused: {unit: van, do: {move: [[10, 2], [11, 2]]}}
---
name: A fence along a wood's edge doesn't take away the inch into it
rules: ["5.2"]
terrain:
  - {kind: woods, area: [[10, 0], [20, 0], [20, 48], [10, 48]]}
  - {kind: fence, line: [[10, 0], [10, 48]]}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[9.5, 10]]}]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - card: red regular
  - refused: {unit: line, do: {move: [[11.1, 10]]}}
  - {unit: line, do: {move: [[11, 10]]}}
---
name: There is no slipping between two houses that touch at a corner
rules: ["3.6"]
buildings:
  - {id: forge, rect: [10, 10, 8, 8]}
  - {id: stable, rect: [18.05, 18.05, 8, 8]}
sides:
  - {id: red, units: [{id: runner, profile: rangers, at: [[17, 19.05]]}]}
  - {id: blue, units: []}
script:
  - card: red irregular
  - refused: {unit: runner, do: {move: [[19.05, 17]]}}
---
name: A torch does not reach through a palisade
rules: ["5.8", "9.1"]
terrain: [{kind: palisade, line: [[4, 20], [44, 20]]}]
buildings: [{id: store, rect: [20, 15, 6, 4]}]
sides:
  - {id: red, units: [{id: raider, profile: rangers, gear: [torches], at: [[23, 20.6]]}]}
  - {id: blue, units: []}
script:
  - card: red irregular
  - refused: {unit: raider, do: {torch: store}}
