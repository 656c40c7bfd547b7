name: A side has the cards of the troop types that it fields, and one Forward card
rules: ["2.1"]
sides:
  - id: red
    units:
      - {id: line, profile: regulars, at: [[2, 46]]}
      - {id: more, profile: marines, at: [[4, 46]]}
      - {id: levy, profile: provincials, at: [[6, 46]]}
      - {id: late, profile: rangers, figures: 4, reserve: {from_turn: 5}}
  - id: blue
    units:
      - {id: band, profile: warriors, at: [[2, 2]]}
      - {id: home, profile: militia, at: [[4, 2]]}
      - {id: crew, profile: gunners, at: [[6, 2]]}
      - {id: folk, profile: civilians, at: [[8, 2]]}
script:
  - expect: {red.cards: 10, blue.cards: 13}
  - card: red provincial
  - {unit: levy, do: {wait: true}}
  - {unit: levy, do: {wait: true}}
  - refused: {unit: levy, do: {wait: true}}
  - card: red provincial
  - {unit: levy, do: {wait: true}}
  - refused: {unit: levy, do: {wait: true}}
  - expect: {red.cards: 8}
  - turn: next
  - expect: {red.cards: 10}
---
name: A card activates its side and type, officers too, one unit after another
rules: ["2.2", "2.4"]
sides:
  - id: red
    units:
      - {id: line, profile: regulars, at: [[2, 46]]}
      - {id: boss, profile: officer, at: [[4, 46]]}
      - {id: guide, profile: officer, type: irregular, at: [[6, 46]]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[2, 2]]}]}
script:
  - refused: {unit: line, do: {wait: true}}
  - card: red regular
  - refused: {unit: foe, do: {wait: true}}
  - refused: {unit: guide, do: {wait: true}}
  - {unit: line, do: {wait: true}}
  - {unit: boss, do: {wait: true}}
  - refused: {unit: line, do: {wait: true}}
  - {unit: boss, do: {wait: true}}
  - card: red irregular
  - {unit: guide, do: {wait: true}}
---
name: Forward gives officers and elite units one action
rules: ["2.2"]
sides:
  - id: red
    units:
      - {id: line, profile: regulars, at: [[2, 46]]}
      - {id: guards, profile: grenadiers, at: [[4, 46]]}
      - {id: lights, profile: light_infantry, at: [[6, 46]]}
      - {id: sachem, profile: chief, at: [[8, 46]]}
  - {id: blue, units: [{id: foe, profile: officer, at: [[2, 2]]}]}
script:
  - card: red forward
  - refused: {unit: line, do: {wait: true}}
  - refused: {unit: foe, do: {wait: true}}
  - {unit: guards, do: {move: [[4, 42]]}}
  - refused: {unit: guards, do: {wait: true}}
  - {unit: lights, do: {move: [[6, 41]]}}
  - {unit: sachem, do: {move: [[8, 40]]}}
---
name: Half its figures lost at a turn's end gives a side the Morale card, for good
rules: ["2.3", "12.1"]
sides:
  - {id: red, units: [{id: line, profile: regulars, figures: 4, row: [[10, 20], [13, 20]]}]}
  - id: blue
    units:
      - {id: first, profile: regulars, figures: 3, row: [[10, 12], [12, 12]]}
      - {id: second, profile: regulars, at: [[16, 12]]}
      - {id: rest, profile: regulars, figures: 4, row: [[40, 10], [43, 10]]}
      - {id: folk, profile: civilians, figures: 6, row: [[30, 40], [35, 40]]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red regular
  - {unit: line, do: {shoot: first, figures: [1, 2, 3]}}
  - turn: next
  - expect: {blue.morale: false, blue.strength: 8, blue.losses: 3}
  - card: red regular
  - {unit: line, do: {shoot: second}}
  - expect: {blue.morale: false, blue.losses: 4}
  - turn: next
  - card: blue morale
  - expect: {rest.tests: 1, rest.modifier: -2, rest.reaction: none, line.tests: 0, red.morale: false}
  - expect: {folk.modifier: -1, folk.reaction: recoil, folk.1.at: [30, 36]}
  - refused: {unit: rest, do: {wait: true}}
  - turn: next
  - dice: {reaction: 5}
  - card: blue morale
  - expect: {rest.tests: 2, rest.reaction: recoil, rest.1.at: [40, 6]}
---
name: Each figure does one job, and fire at each target is one test
rules: ["2.5"]
sides:
  - {id: red, units: [{id: line, profile: regulars, figures: 5, row: [[10, 20], [14, 20]]}]}
  - id: blue
    units:
      - {id: left, profile: regulars, figures: 6, row: [[5, 12], [10, 12]]}
      - {id: right, profile: regulars, figures: 6, row: [[14, 12], [19, 12]]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red regular
  - refused: {unit: line, do: [{shoot: left, figures: [1]}, {move: [[10, 21]], figures: [1]}]}
  - unit: line
    do:
      - {shoot: left, figures: [1]}
      - {shoot: right, figures: [3]}
      - {shoot: left, figures: [2]}
      - {move: [[15, 20]], figures: [5]}
  - expect: {left.figures: 4, left.tests: 1, right.figures: 5, right.tests: 1, line.4.reload: 0, line.5.at: [15, 20]}
  - refused: {unit: line, do: {reload: true, figures: [1, 4]}}
  - {unit: line, do: [{reload: true}, {shoot: right}]}
  - expect: {line.1.reload: 0, line.needs.hit: [5, 5], line.4.reload: 1}
---
name: A door is opened and shut from either side, and only an open one shows anybody
rules: ["2.5", "7.4"]
buildings: [{id: house, rect: [20, 20, 6, 6], openings: [{kind: door, at: [23, 26], open: false}]}]
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[23, 32]]}]}
  - {id: blue, units: [{id: home, profile: regulars, at: [[23, 25.5], [23, 22]]}]}
script:
  - card: blue regular
  - refused: {unit: home, do: {shut: true}}
  - refused: {unit: home, do: {open: true, figures: [2]}}
  - expect: {eye.1 spots home.1: false}
  - {unit: home, do: {open: true}}
  - expect: {eye.1 spots home.1: true}
  - {unit: home, do: {shut: true}}
  - expect: {eye.1 spots home.1: false}
---
name: A reserve may enter once its die is no higher than the turn
rules: ["2.4", "2.6"]
sides:
  - {id: red, units: [{id: relief, profile: regulars, figures: 2, reserve: true}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[2, 2]]}]}
dice: {reserve: [2, 2, 6]}
script:
  - card: red regular
  - refused: {unit: relief, do: {move: [[10, 46], [11, 46]]}}
  - turn: next
  - turn: next
  - card: red regular
  - expect: {relief.figures: 0, relief.1.alive: true}
  - refused: {unit: relief, do: {shoot: foe}}
  - refused: {unit: relief, do: {move: [[10, 43], [11, 43]]}}
  - refused: {unit: relief, do: {move: [[10, 2], [11, 2]]}}
  - {unit: relief, do: {move: [[10, 44], [11, 44]]}}
  - {unit: relief, do: {move: [[10, 40], [11, 40]]}}
  - expect: {relief.figures: 2, relief.2.at: [11, 40]}
---
name: A scenario may say when, on what and where a reserve arrives
rules: ["2.6"]
sides:
  - {id: red, units: [{id: late, profile: regulars, figures: 1, reserve: {from_turn: 2, need: 5, edge: east}}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[2, 2]]}]}
dice: {late.reserve: [4, 5, 1]}
script:
  - turn: next
  - card: red regular
  - refused: {unit: late, do: {move: [[46, 20]]}}
  - turn: next
  - card: red regular
  - refused: {unit: late, do: {move: [[20, 46]]}}
  - {unit: late, do: {move: [[46, 20]]}}
  - expect: {late.figures: 1}
