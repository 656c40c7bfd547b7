name: Distances run from base edge to base edge
rules: ["1.1"]
sides:
  - {id: red, units: [{id: foot, profile: regulars, at: [[10, 10]]}, {id: horse, profile: dragoons, at: [[10, 20]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[13, 14]]}]}
script:
  - expect: {foot.1 range to foe.1: 4, foot.1 range to horse.1: 8.75}
---
name: Bases may touch but not overlap, and a move may be a thousandth too long
rules: ["5.1", "5.3"]
sides:
  - {id: red, units: [{id: one, profile: regulars, at: [[10, 10]]}, {id: two, profile: regulars, at: [[13, 10]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[40, 40]]}]}
script:
  - card: red regular
  - refused: {unit: one, do: {move: [[12.01, 10]]}}
  - {unit: one, do: {move: [[12, 10]]}}
  - refused: {unit: one, do: {move: [[16.003, 10]]}}
  - {unit: one, do: {move: [[16.001, 10]]}}
  - expect: {one.1.at: [16, 10]}
---
name: A need of 7 takes a 6 and then 4 or more, listed once
rules: ["1.2", "6.2"]
terrain: [{kind: crates, line: [[15, 5], [15, 15]]}]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[10, 9], [10, 10], [10, 11]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, figures: 3, row: [[16, 9], [16, 11]]}]}
dice: {hit: [5, 6, 3, 6, 4, 1], kill: 1}
script:
  - card: red regular
  - {unit: line, do: {shoot: foe}}
  - expect: {line.needs.hit: [7, 7, 7], line.needs.kill: [3]}
---
name: A need of 8 takes a second die of 5, a need of 9 a second 6, and 10 can't be rolled
rules: ["1.2", "6.2"]
terrain: [{kind: wall, line: [[15, 5], [15, 15]]}]
sides:
  - id: red
    units:
      - {id: eight, profile: regulars, at: [[10, 8], [10, 9]]}
      - {id: nine, profile: regulars, shoot: 6, at: [[10, 10], [10, 11]]}
      - {id: ten, profile: regulars, shoot: 7, at: [[10, 12]]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[16, 10]]}]}
dice: {eight.hit: [6, 4, 6, 5], nine.hit: [6, 5, 6, 6], kill: 1}
script:
  - card: red regular
  - {unit: eight, do: {shoot: foe}}
  - expect: {eight.needs.hit: [8, 8], eight.needs.kill: [3]}
  - {unit: nine, do: {shoot: foe}}
  - expect: {nine.needs.hit: [9, 9], nine.needs.kill: [3], eight.needs.hit: []}
  - dice: {hit: 6}
  - {unit: ten, do: {shoot: foe}}
  - expect: {ten.needs.hit: [], ten.needs.kill: [], ten.1.reload: 1}
---
name: No need falls below 2
rules: ["6.3"]
sides:
  - {id: red, units: [{id: ace, profile: riflemen, shoot: 2, at: [[10, 10]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[16, 10]]}]}
dice: {hit: 1}
script:
  - card: red irregular
  - {unit: ace, do: {shoot: foe}}
  - expect: {ace.needs.hit: [2], ace.needs.kill: []}
---
name: Sharpshooters roll a 1 to hit again, once, and no other die
rules: ["1.3"]
sides:
  - {id: red, units: [{id: aces, profile: rangers, traits: [scouts, sharpshooters], figures: 3, row: [[10, 9], [10, 11]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[16, 10]]}]}
dice: {hit: [1, 4, 1, 1, 2, 6], kill: [1, 6]}
script:
  - card: red irregular
  - {unit: aces, do: {shoot: foe}}
  - expect: {aces.needs.hit: [4, 4, 4], aces.needs.kill: [3], foe.figures: 1}
---
name: House rules change a weapon, a table and a profile, and add new ones
rules: ["6.2", "6.5"]
house_rules:
  weapons: {musket: {range: 18}, blunderbuss: {range: 6, lethality: 2, black_powder: true, to_hit: 2}}
  profiles:
    regulars: {shoot: 3}
    sailors: {type: militia, move: 5, shoot: 5, attack: 3, defence: 4, weapons: [blunderbuss]}
  shooting: {range_step: 5}
sides:
  - id: red
    units:
      - {id: near, profile: regulars, at: [[9.5, 10]]}
      - {id: far, profile: regulars, at: [[39.5, 10]]}
      - {id: tars, profile: sailors, at: [[20, 15]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[20, 10]]}]}
dice: {hit: 6, kill: 1}
script:
  - card: red regular
  - refused: {unit: far, do: {shoot: foe}}
  - {unit: near, do: {shoot: foe}}
  - expect: {near.needs.hit: [4], near.needs.kill: [4]}
  - card: red militia
  - {unit: tars, do: {shoot: foe}}
  - expect: {tars.needs.hit: [3], tars.needs.kill: [3], tars.1.reload: 1}
