name: Engagement takes two thirds, rounded up, of all but civilians, reserves and officers included
rules: ["12.1", "12.2", "12.4"]
sides:
  - {id: red, units: [{id: line, profile: regulars, figures: 6, row: [[10, 40], [15, 40]]}]}
  - id: blue
    units:
      - {id: foe, profile: regulars, figures: 4, row: [[10, 32], [13, 32]]}
      - {id: boss, profile: officer, at: [[18, 32]]}
      - {id: late, profile: regulars, figures: 2, reserve: {from_turn: 9}}
      - {id: folk, profile: civilians, at: [[4, 36]]}
dice: {hit: 6, kill: 6, reaction: 1}
script:
  - card: red regular
  - {unit: line, do: [{shoot: foe, figures: [1, 2, 3]}, {shoot: folk, figures: [4]}]}
  - expect: {foe.reaction: rout, blue.strength: 7, blue.losses: 4, red.met: false}
  - {unit: line, do: {shoot: boss}}
  - expect: {red.met: true, red.wins: true, blue.beaten: false}
---
name: Engagement may name its units, and pillage its share, and both may be asked for
rules: ["12.2"]
sides:
  - id: red
    objective: {all: [{kind: engagement, units: [watch]}, {kind: pillage, share: 0.5}]}
    units: [{id: line, profile: regulars, figures: 4, row: [[10, 40], [13, 40]]}]
  - id: blue
    objective: protection
    units:
      - {id: watch, profile: regulars, at: [[10, 32]]}
      - {id: army, profile: regulars, figures: 8, row: [[30, 2], [37, 2]]}
      - {id: wives, profile: civilians, at: [[4, 36], [5, 36]]}
      - {id: elder, profile: civilians, at: [[18, 36]]}
      - {id: child, profile: civilians, at: [[44, 4]]}
dice: {hit: 6, kill: 6}
script:
  - card: red regular
  - {unit: line, do: {shoot: wives, figures: [1, 2]}}
  - expect: {red.met: false, blue.met: false, blue.met_at_end: true, blue.wins: true}
  - {unit: line, do: {shoot: watch, figures: [3]}}
  - expect: {red.met: true, blue.met_at_end: true, red.wins: true}
  - card: red regular
  - {unit: line, do: {shoot: elder}}
  - expect: {blue.met_at_end: false}
---
name: A raid needs its buildings down, not just alight, and deny holds until then
rules: ["12.2"]
buildings: [{id: hut, rect: [20, 20, 4, 4]}, {id: barn, rect: [30, 20, 4, 4]}]
sides:
  - id: red
    objective: {any: [{kind: raid, count: 1}, engagement]}
    units: [{id: lads, profile: rangers, gear: [torches], at: [[21, 25], [22, 25]]}]
  - {id: blue, objective: deny, units: [{id: foe, profile: militia, at: [[44, 4]]}]}
dice: {fire: 2}
script:
  - card: red irregular
  - {unit: lads, do: {torch: hut}}
  - expect: {hut.burning: true, red.met: false, blue.met: false, blue.met_at_end: true}
  - turn: next
  - expect: {red.met: true, blue.met_at_end: false}
---
name: Scouts must end a turn in every square before a third of them leave by their own edge
rules: ["5.7", "12.2"]
table: [48, 24]
sides:
  - id: red
    objective: scouting
    units:
      - {id: early, profile: rangers, at: [[4, 22], [5, 22]]}
      - {id: lads, profile: rangers, at: [[21, 22], [22, 22]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 2]]}]}
script:
  - turn: next
  - card: red irregular
  - {unit: lads, do: {move: [[25, 22], [26, 22]]}}
  - {unit: early, do: {leave: true}}
  - turn: next
  - expect: {red.met: false}
  - card: red irregular
  - {unit: lads, do: {leave: true, figures: [1]}}
  - expect: {red.met: false}
  - card: red irregular
  - {unit: lads, do: {leave: true}}
  - expect: {red.met: true}
---
name: Defence fails to three or more unfleeing figures within 4 inches of a building
rules: ["12.2"]
buildings: [{id: house, rect: [20, 20, 6, 6]}]
sides:
  - id: red
    units:
      - {id: pair, profile: regulars, at: [[19, 22], [19, 23]]}
      - {id: four, profile: regulars, figures: 4, row: [[23, 31], [23, 34]]}
  - {id: blue, objective: defence, units: [{id: guard, profile: regulars, at: [[23, 44]]}]}
dice: {hit: 6, kill: 6, reaction: 1}
script:
  - expect: {blue.met_at_end: true}
  - card: red regular
  - {unit: four, do: {move: [[23, 30.5]], figures: [1]}}
  - expect: {blue.met_at_end: false}
  - card: blue regular
  - {unit: guard, do: {shoot: four}}
  - expect: {four.fleeing: true, four.figures: 3, blue.met_at_end: true}
---
name: A side left with officers and civilians is beaten, but its met objective outweighs that
rules: ["12.3", "12.4"]
sides:
  - {id: red, objective: scouting, units: [{id: line, profile: regulars, at: [[10, 40]]}]}
  - id: blue
    objective: protection
    units:
      - {id: last, profile: regulars, at: [[10, 32]]}
      - {id: boss, profile: officer, at: [[40, 4]]}
      - {id: folk, profile: civilians, at: [[44, 4]]}
dice: {hit: 6, kill: 6}
script:
  - expect: {blue.beaten: false, blue.wins: true}
  - card: red regular
  - {unit: line, do: {shoot: last}}
  - expect: {blue.beaten: true, blue.met_at_end: true, blue.wins: true}
---
name: An even engagement goes to the side with more figures within 12 inches of the centre
rules: ["12.4"]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[24, 37]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[24, 4]]}]}
script:
  - expect: {red.wins: false, blue.wins: false}
  - card: red regular
  - {unit: line, do: {move: [[24, 36.5]]}}
  - expect: {red.wins: true}
