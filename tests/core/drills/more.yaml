# Other cases of the same mechanisms.
name: A door drawn in only one of two touching houses leads into the other
rules: ["7.2"]
buildings:
  - {id: house, rect: [14, 20, 6, 6], openings: [{kind: door, at: [20, 23]}]}
  - {id: wing, rect: [20.05, 20, 6, 6]}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[21, 23]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[16, 21]]}]}
script:
  - expect: {line.1 spots watch.1: true}
  - card: red regular
  - {unit: line, do: {move: [[19, 23]]}}
---
name: A shared door is one door to open, and to fight through
rules: ["7.2", "8.1"]
buildings:
  - {id: house, rect: [14, 20, 6, 6], openings: [{kind: door, at: [20, 23]}]}
  - {id: wing, rect: [20, 20, 6, 6], openings: [{kind: door, at: [20, 23], open: false}]}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[19.4, 23]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[20.6, 23]]}]}
dice: {reaction: 6, attack: 1}
script:
  - expect: {line.1 spots watch.1: false}
  - card: red regular
  - {unit: line, do: {open: true}}
  - expect: {line.1 spots watch.1: true, watch.1 spots line.1: true}
  - {unit: line, do: {charge: watch}}
---
name: The outside of a bend between two reaches is water, whatever their widths
rules: ["3.6"]
terrain:
  - {kind: water, line: [[0, 20], [20, 20]], width: 6}
  - {kind: water, line: [[20.03, 20], [20, 48]], width: 6.5}
sides:
  - {id: red, units: [{id: party, profile: rangers, at: [[24, 16]]}]}
  - {id: blue, units: []}
script:
  - card: red irregular
  - refused: {unit: party, do: {move: [[21.5, 18.5]]}}
---
name: Nobody slips between a palisade and the river, or the table's edge
rules: ["3.6"]
terrain:
  - {kind: palisade, line: [[0.05, 20], [19.95, 20]]}
  - {kind: water, area: [[20, 0], [26, 0], [26, 48], [20, 48]]}
sides:
  - id: red
    units:
      - {id: east, profile: rangers, at: [[19.97, 21]]}
      - {id: west, profile: rangers, at: [[0.5, 21]]}
  - {id: blue, units: []}
script:
  - card: red irregular
  - refused: {unit: east, do: {move: [[19.97, 19]]}}
  - refused: {unit: west, do: {move: [[0.5, 19]]}}
---
name: A bridge that falls short by a hair reaches the bank
rules: ["3.6"]
terrain:
  - {kind: water, line: [[0, 20], [48, 20]], width: 3}
  - {kind: bridge, line: [[20, 18.55], [20, 21.45]], width: 2}
sides:
  - {id: red, units: [{id: party, profile: rangers, at: [[20, 22.5]]}]}
  - {id: blue, units: []}
script:
  - card: red irregular
  - {unit: party, do: {move: [[20, 17.5]]}}
---
name: A man whom a file puts on the seam of two waters can get out of it
rules: ["3.6"]
terrain:
  - {kind: water, area: [[20, 0], [26, 0], [26, 24], [20, 24]]}
  - {kind: water, area: [[20, 24], [26, 24], [26, 48], [20, 48]]}
sides:
  - {id: red, units: [{id: party, profile: rangers, at: [[22, 24]]}]}
  - {id: blue, units: []}
script:
  - card: red irregular
  - refused: {unit: party, do: {move: [[24, 24]]}}
  - {unit: party, do: {move: [[19, 25]]}}
---
name: A gate is not shut on a man who stands in it
rules: ["5.3"]
terrain: [{kind: palisade, line: [[4, 20], [44, 20]], openings: [{kind: gate, at: [30, 20], width: 4}]}]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[29, 20.6], [31, 20]]}]}
  - {id: blue, units: []}
script:
  - card: red regular
  - refused: {unit: line, do: {shut: true, figures: [1]}}
  - {unit: line, do: {move: [[31, 21]], figures: [2]}}
  - {unit: line, do: {shut: true, figures: [1]}}
---
name: Men whose stairs have fallen can get down, and out by a breach
rules: ["7.10"]
buildings: [{id: barn, rect: [16, 16, 16, 6], levels: 2, stairs: [18, 19], openings: [{kind: door, at: [18, 22]}]}]
guns: [{id: piece, kind: heavy, at: [20, 36], facing: 0, crew: crew}]
sides:
  - {id: red, units: [{id: crew, profile: gunners, at: [[18.5, 36], [21.5, 36], [20, 37.5]]}]}
  - {id: blue, units: [{id: party, profile: rangers, level: 1, at: [[29, 17]]}]}
dice: {building: 6, reaction: 6}
script:
  - card: red artillery
  - {unit: crew, do: {shoot: barn, section: 1}}
  - card: blue irregular
  - {unit: party, do: {move: [[29, 17]], level: 0}}
  - card: blue irregular
  - {unit: party, do: {move: [[29, 14]]}}
---
name: Nobody leaves the table through a palisade on its edge
rules: ["5.7", "5.8"]
terrain: [{kind: palisade, line: [[10, 0], [30, 0]]}]
sides:
  - id: red
    objective: {kind: breakthrough, figures: 1, edge: north}
    units:
      - {id: barred, profile: regulars, at: [[20, 2]]}
      - {id: free, profile: regulars, at: [[40, 2]]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[20, 40]]}]}
script:
  - card: red regular
  - refused: {unit: barred, do: {leave: true}}
  - {unit: free, do: {leave: true}}
---
name: A palisade hides from a tower the man who stands close behind it
rules: ["4.5"]
terrain: [{kind: palisade, line: [[4, 30], [44, 30]]}]
buildings: [{id: tower, rect: [20, 20, 4, 4], levels: 2, openings: [{kind: window, at: [22, 24], level: 1}]}]
sides:
  - {id: red, units: [{id: lookout, profile: provincials, level: 1, at: [[22, 23.4]]}]}
  - {id: blue, units: [{id: column, profile: regulars, at: [[22, 31], [22, 32.2]]}]}
script:
  - expect: {lookout.1 spots column.1: false, lookout.1 spots column.2: true, column.2 spots lookout.1: true}
---
name: A house that stands across a stockade is a way through it
rules: ["3.6"]
terrain: [{kind: palisade, line: [[0, 22], [48, 22]]}]
buildings: [{id: gatehouse, rect: [20, 19, 6, 6]}]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[23, 24]]}]}
  - {id: blue, units: []}
script:
  - card: red regular
  - {unit: line, do: {move: [[23, 20]]}}
---
name: 12-stairs-fight
terrain: []
buildings:
- id: h
  rect: [20, 20, 6, 6]
  openings:
  - kind: door
    at: [23, 26]
  levels: 2
  stairs: [21, 21]
sides:
- id: red
  units:
  - id: a
    profile: regulars
    at:
    - [21, 21]
- id: blue
  units:
  - id: s
    profile: regulars
    at:
    - [21, 21]
    level: 1
  - id: b
    profile: regulars
    at:
    - [25, 25]
    - [24, 25]
    - [23, 25]
    - [25, 24]
    level: 1
dice: {reaction: 6, attack: 1}
script:
- {card: red regular}
- refused:
    unit: a
    do: {charge: b}
---
name: 13-upstairs-both
terrain: []
buildings:
- id: h
  rect: [14, 20, 6, 6]
  openings:
  - kind: door
    at: [20, 23]
    level: 1
  levels: 2
- id: w
  rect: [20, 20, 6, 6]
  openings:
  - kind: door
    at: [20, 23]
    level: 1
  levels: 2
sides:
- id: red
  units:
  - id: a
    profile: regulars
    at:
    - [19, 23]
    level: 1
- id: blue
  units:
  - id: b
    profile: militia
    at:
    - [40, 4]
script:
- {card: red regular}
- unit: a
  do:
    move:
    - [21, 23]
    level: 1
---
name: 13-upstairs-sight
terrain: []
buildings:
- id: h
  rect: [14, 20, 6, 6]
  openings:
  - kind: door
    at: [20, 23]
    level: 1
  levels: 2
- id: w
  rect: [20, 20, 6, 6]
  openings: []
  levels: 2
sides:
- id: red
  units:
  - id: a
    profile: regulars
    at:
    - [19.4, 23]
    level: 1
- id: blue
  units:
  - id: b
    profile: militia
    at:
    - [20.6, 23]
    level: 1
dice: {reaction: 6, attack: 1}
script:
- expect: {a.1 spots b.1: true}
- {card: red regular}
- unit: a
  do: {charge: b}
---
name: 13-upstairs
terrain: []
buildings:
- id: h
  rect: [14, 20, 6, 6]
  openings:
  - kind: door
    at: [20, 23]
    level: 1
  levels: 2
- id: w
  rect: [20, 20, 6, 6]
  openings: []
  levels: 2
sides:
- id: red
  units:
  - id: a
    profile: regulars
    at:
    - [19, 23]
    level: 1
- id: blue
  units: []
script:
- {card: red regular}
- unit: a
  do:
    move:
    - [21, 23]
    level: 1
---
name: 16-gate-overlapped
terrain:
- kind: palisade
  line:
  - [0, 20]
  - [28, 20]
  openings:
  - kind: gate
    at: [24, 20]
    width: 3
- kind: palisade
  line:
  - [20, 20]
  - [48, 20]
buildings: []
sides:
- id: red
  units:
  - id: a
    profile: regulars
    at:
    - [24, 21.5]
- id: blue
  units: []
script:
- {card: red regular}
- unit: a
  do:
    move:
    - [24, 18.5]
---
name: 16-gate-twice-exact
terrain:
- kind: palisade
  line:
  - [0, 20]
  - [28, 20]
  openings:
  - kind: gate
    at: [24, 20]
    width: 3
    open: false
- kind: palisade
  line:
  - [20, 20]
  - [48, 20]
  openings:
  - kind: gate
    at: [24, 20]
    width: 3
    open: false
buildings: []
sides:
- id: red
  units:
  - id: a
    profile: regulars
    at:
    - [24, 21]
- id: blue
  units:
  - id: b
    profile: militia
    at:
    - [40, 4]
script:
- {card: red regular}
- unit: a
  do:
    move:
    - [24, 19]
---
name: 16-gate-twice-open
terrain:
- kind: palisade
  line:
  - [0, 20]
  - [28, 20]
  openings:
  - kind: gate
    at: [24, 20]
    width: 3
    open: false
- kind: palisade
  line:
  - [20, 20]
  - [48, 20]
  openings:
  - kind: gate
    at: [24, 20]
    width: 3
    open: false
buildings: []
sides:
- id: red
  units:
  - id: a
    profile: regulars
    at:
    - [24, 20.6]
- id: blue
  units:
  - id: b
    profile: militia
    at:
    - [24, 14]
script:
- {card: red regular}
- unit: a
  do: {open: true}
- expect: {a.1 spots b.1: true}
---
name: 16-gate-twice-shut
terrain:
- kind: palisade
  line:
  - [0, 20]
  - [28, 20]
  openings:
  - kind: gate
    at: [24, 20]
    width: 3
    open: false
- kind: palisade
  line:
  - [20, 20.04]
  - [48, 20.04]
  openings:
  - kind: gate
    at: [24, 20.04]
    width: 3
    open: false
buildings: []
sides:
- id: red
  units:
  - id: a
    profile: regulars
    at:
    - [24, 21]
- id: blue
  units: []
script:
- {card: red regular}
- unit: a
  do:
    move:
    - [24, 19]
---
name: 16-overlapped-sight
terrain:
- kind: palisade
  line:
  - [0, 20]
  - [28, 20]
  openings:
  - kind: gate
    at: [24, 20]
    width: 3
- kind: palisade
  line:
  - [20, 20]
  - [48, 20]
buildings: []
sides:
- id: red
  units:
  - id: a
    profile: regulars
    at:
    - [24, 24]
- id: blue
  units:
  - id: b
    profile: militia
    at:
    - [24, 14]
script:
- expect: {a.1 spots b.1: true}
---
name: A palisade that ends at the jamb of a gate is no part of the gate
rules: ["3.1", "3.6"]
terrain:
  - {kind: palisade, line: [[6, 19], [21, 19]], openings: [{kind: gate, at: [14, 19], width: 2, open: true}]}
  - {kind: palisade, line: [[7.002, 19.05], [6.95, 12.02]]}
  - {kind: palisade, line: [[7.02, 12.02], [13.05, 12.02]]}
  - {kind: palisade, line: [[13.002, 12.05], [12.998, 19.02]]}
  - {kind: palisade, line: [[13.002, 18.95], [7, 19.05]]}
sides:
  - {id: red, units: [{id: party, profile: rangers, at: [[11.631, 17.665]]}]}
  - {id: blue, units: []}
script:
  - card: red irregular
  - refused: {unit: party, do: {move: [[13.747, 18.108]]}}
