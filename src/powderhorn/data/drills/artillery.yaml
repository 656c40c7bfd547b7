name: Either side may fire a swivel, with its own Shoot and the gun's range, and each hand removes a marker
rules: ["6.5", "10.1"]
table: [96, 48]
guns: [{id: swivel, kind: swivel, at: [10, 10]}]
sides:
  - {id: red, units: [{id: watch, profile: militia, at: [[47, 10]]}, {id: far, profile: militia, at: [[48, 11]]}]}
  - {id: blue, units: [{id: lads, profile: rangers, at: [[9, 10], [10, 11.1], [10, 8.8]]}]}
dice: {hit: 6, kill: 1}
script:
  - card: blue irregular
  - refused: {unit: lads, do: {haul: swivel, to: [11, 10]}}
  - refused: {unit: lads, do: {shoot: watch, gun: swivel, figures: [3]}}
  - {unit: lads, do: {shoot: watch, gun: swivel}}
  - expect: {lads.needs.hit: [7], lads.needs.kill: [3]}
  - card: blue irregular
  - {unit: lads, do: {reload: swivel, figures: [2]}}
  - expect: {swivel.reload: 1}
  - card: blue irregular
  - {unit: lads, do: {reload: swivel}}
  - card: blue irregular
  - {unit: lads, do: {shoot: far, gun: swivel}}
  - expect: {lads.needs.kill: [4], swivel.reload: 2}
---
name: Artillery is worked by two of its own gunners, ahead of it, a marker at a time, and anyone can spike it
rules: ["10.2", "10.3"]
guns: [{id: gun, kind: heavy, at: [10, 20], facing: 90, crew: crew}]
sides:
  - id: red
    units:
      - {id: crew, profile: gunners, at: [[8.5, 20], [10, 18.5], [7, 20]]}
      - {id: line, profile: regulars, at: [[10, 21.5], [11.5, 20]]}
  - id: blue
    units:
      - {id: within, profile: regulars, at: [[20, 10]]}
      - {id: wide, profile: regulars, at: [[20, 30.5]]}
dice: {hit: 1}
script:
  - card: red regular
  - refused: {unit: line, do: {shoot: within, gun: gun}}
  - card: red artillery
  - refused: {unit: crew, do: {shoot: wide, gun: gun}}
  - refused: {unit: crew, do: {shoot: within, gun: gun, figures: [1]}}
  - refused: {unit: crew, do: {shoot: within, gun: gun, figures: [1, 3]}}
  - {unit: crew, do: {shoot: within, gun: gun}}
  - expect: {crew.needs.hit: [5], crew.needs.kill: [], gun.reload: 2}
  - card: red artillery
  - refused: {unit: crew, do: {reload: gun, figures: [1]}}
  - {unit: crew, do: {reload: gun}}
  - expect: {gun.reload: 1}
  - card: red regular
  - {unit: line, do: {spike: gun}}
  - card: red artillery
  - refused: {unit: crew, do: {reload: gun}}
  - refused: {unit: crew, do: {shoot: within, gun: gun, weapon: canister}}
---
name: A gun is pushed an inch for each gunner, or driven 8 inches limbered
rules: ["10.2"]
guns: [{id: gun, kind: light, at: [10, 20], facing: 90, crew: crew}]
sides:
  - {id: red, units: [{id: crew, profile: gunners, at: [[8.5, 20], [10, 18.5], [10, 21.5]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[40, 20]]}]}
script:
  - card: red artillery
  - refused: {unit: crew, do: {haul: gun, to: [13.1, 20]}}
  - {unit: crew, do: {haul: gun, to: [13, 20]}}
  - expect: {gun.at: [13, 20], crew.1.at: [11.5, 20]}
  - card: red artillery
  - {unit: crew, do: {limber: gun}}
  - card: red artillery
  - refused: {unit: crew, do: {shoot: foe}}
  - refused: {unit: crew, do: {haul: gun, to: [21.1, 20]}}
  - {unit: crew, do: {haul: gun, to: [21, 20], facing: 180}}
  - turn: next
  - card: red artillery
  - {unit: crew, do: {unlimber: gun}}
  - expect: {gun.facing: 180, gun.limbered: false}
---
name: A light gun carries 96 inches and a heavy one 120
rules: ["10.3"]
table: [130, 20]
buildings: [{id: hut, rect: [107.5, 2, 4, 16]}]
guns:
  - {id: light, kind: light, at: [10, 5], facing: 90, crew: one}
  - {id: heavy, kind: heavy, at: [10, 15], facing: 90, crew: two}
sides:
  - id: red
    units:
      - {id: one, profile: gunners, at: [[8.5, 5], [10, 3.5]]}
      - {id: two, profile: gunners, at: [[8.5, 15], [10, 13.5]]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[125, 10]]}]}
dice: {building: 2}
script:
  - card: red artillery
  - refused: {unit: one, do: {shoot: hut, gun: light}}
  - {unit: two, do: {shoot: hut, gun: heavy}}
  - expect: {hut.1.bonus: 0, hut.2.bonus: 1}
---
name: Round shot runs on through everyone it touches, who roll by number
rules: ["10.4", "11.3"]
guns: [{id: gun, kind: light, at: [4, 20], facing: 90, crew: crew}]
sides:
  - {id: red, units: [{id: crew, profile: gunners, at: [[2.5, 20], [4, 18.5]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[33, 20], [29.5, 20], [31, 20.4], [31, 19.3], [35, 20], [36, 20]]}]}
dice: {hit: 6, bounce: 4, kill: [2, 3, 3], reaction: 6}
script:
  - card: red artillery
  - {unit: crew, do: {shoot: foe, gun: gun}}
  - expect: {crew.needs.hit: [6], crew.needs.kill: [3, 3, 3], gun.reload: 1}
  - expect: {foe.1.alive: true, foe.2.alive: false, foe.3.alive: false, foe.figures: 4, foe.modifier: -1}
---
name: A heavy ball runs two dice, kills friend and foe, and stops at a wall
rules: ["10.4"]
terrain: [{kind: fence, line: [[23, 15], [23, 25]]}, {kind: wall, line: [[29, 15], [29, 25]]}]
guns: [{id: gun, kind: heavy, at: [4, 20], facing: 90, crew: crew}]
sides:
  - {id: red, units: [{id: crew, profile: gunners, at: [[2.5, 20], [4, 18.5]]}, {id: pal, profile: regulars, at: [[28, 20]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[20, 20]]}, {id: safe, profile: regulars, at: [[29.5, 20]]}]}
dice: {hit: 5, bounce: 6, kill: 2}
script:
  - card: red artillery
  - {unit: crew, do: {shoot: foe, gun: gun}}
  - expect: {crew.needs.hit: [5], crew.needs.kill: [2, 2], foe.figures: 0, pal.figures: 0, safe.figures: 1}
---
name: Canister is six or eight rolls at +1, within 16 inches
rules: ["10.4"]
guns:
  - {id: light, kind: light, at: [10, 10], facing: 90, crew: one}
  - {id: heavy, kind: heavy, at: [10, 30], facing: 90, crew: two}
sides:
  - id: red
    units:
      - {id: one, profile: gunners, at: [[8.5, 10], [10, 8.5]]}
      - {id: two, profile: gunners, at: [[8.5, 30], [10, 28.5]]}
  - id: blue
    units:
      - {id: near, profile: regulars, figures: 7, row: [[21, 10], [27, 10]]}
      - {id: limit, profile: regulars, at: [[27.5, 30]]}
      - {id: far, profile: regulars, at: [[27.5, 32]]}
dice: {one.hit: [4, 4, 4, 3], two.hit: [5, 4], kill: 3, reaction: 6}
script:
  - card: red artillery
  - {unit: one, do: {shoot: near, gun: light, weapon: canister}}
  - expect: {one.needs.hit: [4, 4, 4, 4, 4, 4], near.figures: 4, near.modifier: -3, light.reload: 1}
  - refused: {unit: two, do: {shoot: far, gun: heavy, weapon: canister}}
  - {unit: two, do: {shoot: limit, gun: heavy, weapon: canister}}
  - expect: {two.needs.hit: [5, 5, 5, 5, 5, 5, 5, 5], two.needs.kill: [3], heavy.reload: 2}
---
name: A gun can't be spiked through a palisade
rules: ["10.1"]
terrain: [{kind: palisade, line: [[0, 10], [48, 10]]}]
guns: [{id: swivel, kind: swivel, at: [10, 10.5]}]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[10, 9.5]]}]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - card: red regular
  - refused: {unit: line, do: {spike: swivel}}
