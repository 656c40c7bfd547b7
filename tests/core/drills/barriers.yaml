# Barriers hold for every way of getting somewhere, and nobody is beyond reach.
name: A hidden marker in a wood in the rain is found by a man who comes as near as a move may
rules: ["4.2", "4.3", "4.4", "4.6", "5.3"]
weather: rain
options: {hidden_movement: true}
terrain: [{kind: woods, area: [[10, 10], [30, 10], [30, 24], [10, 24]]}]
sides:
  - {id: red, units: [{id: landing, profile: marines, at: [[15, 16]]}]}
  - {id: blue, units: [{id: partisans, profile: canadians, at: [[19, 16], [20, 16], [21, 16], [22, 16]]}]}
script:
  - card: red regular
  - expect: {partisans.hidden: true}
  - {unit: landing, do: {move: [[16.99, 16]]}}
  - expect: {partisans.hidden: false}
---
name: Warriors in a wood at night can be charged from as near as a move may come
rules: ["4.2", "4.4", "5.3", "8.1"]
weather: night
terrain: [{kind: woods, area: [[10, 10], [30, 10], [30, 24], [10, 24]]}]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[20, 21]]}]}
  - {id: blue, units: [{id: hurons, profile: warriors, at: [[20, 18], [21, 18]]}]}
dice: {reaction: 6, attack: 1}
script:
  - card: red regular
  - {unit: line, do: {move: [[20, 20.01]]}}
  - expect: {line.1 range to hurons.1: 1.01}
  - {unit: line, do: {charge: hurons}}
---
name: A whole move can't end on top of a wall with nothing paid for it
rules: ["5.1", "5.3"]
terrain: [{kind: wall, line: [[4, 20], [44, 20]]}]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[20, 24]]}]}
  - {id: blue, units: []}
script:
  - card: red regular
  - refused: {unit: line, do: {move: [[20, 20]]}}
---
name: Men who flee from a mill are not set down on the far bank of its race
rules: ["3.1", "11.5"]
terrain:
  - {kind: water, area: [[0, 18], [48, 18], [48, 20], [0, 20]]}
  - {kind: woods, area: [[0, 4], [48, 4], [48, 18], [0, 18]]}
buildings: [{id: mill, rect: [20, 20, 6, 4], openings: [{kind: window, at: [23, 20]}, {kind: door, at: [23, 24]}]}]
sides:
  - id: red
    units:
      - {id: line, profile: regulars, at: [[23, 30]]}
      - {id: far-bank, profile: regulars, at: [[29, 15]]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[23, 23.4], [21, 22], [22, 22], [23, 22], [24, 22], [25, 22]]}]}
dice: {hit: 6, kill: 6, reaction: 3}
script:
  - card: red regular
  - expect: {far-bank.1 spots watch.2: false}
  - {unit: line, do: {shoot: watch}}
  - expect: {watch.lost: 1, watch.reaction: flight}
  - expect: {far-bank.1 spots watch.2: false}
---
name: Men who flee from a house stay on their own side of the palisade behind it
rules: ["3.1", "11.5"]
terrain: [{kind: palisade, line: [[10, 18.8], [36, 18.8], [36, 36], [10, 36], [10, 18.8]]}]
buildings: [{id: barracks, rect: [20, 20, 6, 4], openings: [{kind: door, at: [23, 20]}, {kind: window, at: [23, 24]}]}]
sides:
  - id: red
    units:
      - {id: line, profile: regulars, at: [[23, 30]]}
      - {id: outside, profile: regulars, at: [[23, 8]]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[23, 23.4], [21, 22], [22, 22], [23, 22], [24, 22], [25, 22]]}]}
dice: {hit: 6, kill: 6, reaction: 3}
script:
  - card: red regular
  - expect: {outside.1 spots watch.2: false}
  - {unit: line, do: {shoot: watch}}
  - expect: {watch.lost: 1, watch.reaction: flight}
  - expect:
      outside.1 spots watch.2: false
      outside.1 spots watch.3: false
      outside.1 spots watch.4: false
      outside.1 spots watch.5: false
      outside.1 spots watch.6: false
---
name: Nobody boards through a palisade a boat that lies alongside it
rules: ["3.1", "5.6"]
terrain:
  - {kind: water, area: [[30, 0], [44, 0], [44, 48], [30, 48]]}
  - {kind: palisade, line: [[30, 0], [30, 48]]}
boats:
  - {id: offshore, kind: canoe, at: [31.5, 10], facing: 0}
  - {id: touching, kind: canoe, at: [31.02, 30], facing: 0}
sides:
  - id: red
    units:
      - {id: far, profile: canadians, at: [[28.5, 10]]}
      - {id: near, profile: canadians, at: [[28.5, 30]]}
  - {id: blue, units: []}
script:
  - card: red irregular
  - refused: {unit: far, do: {board: offshore}}
  - refused: {unit: near, do: {board: touching}}
---
name: Nobody lands through a palisade from a boat whose bow touches it
rules: ["3.1", "5.6"]
terrain:
  - {kind: water, area: [[0, 20], [48, 20], [48, 34], [0, 34]]}
  - {kind: palisade, line: [[0, 20], [48, 20]]}
boats:
  - {id: offshore, kind: bateau, at: [10, 24], facing: 0}
  - {id: touching, kind: bateau, at: [30, 23.57], facing: 0}
sides:
  - id: red
    units:
      - {id: far, profile: marines, figures: 1, aboard: offshore}
      - {id: near, profile: marines, figures: 1, aboard: touching}
  - {id: blue, units: []}
script:
  - card: red regular
  - refused: {unit: far, do: {move: [[10, 19]]}}
  - refused: {unit: near, do: {move: [[30, 19]]}}
---
name: A canoe can't be rowed through a palisade that stands in the river
rules: ["3.1", "5.6"]
terrain:
  - {kind: water, line: [[0, 24], [48, 24]], width: 10}
  - {kind: palisade, line: [[24, 14], [24, 34]]}
boats: [{id: canoe, kind: canoe, at: [21, 24], facing: 90}]
sides:
  - {id: red, units: [{id: party, profile: rangers, figures: 4, aboard: canoe}]}
  - {id: blue, units: []}
script:
  - card: red irregular
  - refused: {unit: party, do: {row: canoe, to: [24, 24]}}
  - refused: {unit: party, do: {row: canoe, to: [27, 24]}}
---
name: A swivel in a boat's bow can't fire through the palisade that the bow touches
rules: ["3.1", "4.1", "10.1"]
terrain:
  - {kind: water, area: [[0, 20], [48, 20], [48, 34], [0, 34]]}
  - {kind: palisade, line: [[0, 20], [48, 20]]}
boats: [{id: barge, kind: bateau, at: [24, 23.57], facing: 0}]
guns: [{id: bow-gun, kind: swivel, boat: barge}]
sides:
  - {id: red, units: [{id: landing, profile: marines, figures: 4, aboard: barge}]}
  - {id: blue, units: [{id: garrison, profile: regulars, figures: 4, row: [[22, 12], [25, 12]]}]}
script:
  - card: red regular
  - refused: {unit: landing, do: {shoot: garrison}}
  - refused: {unit: landing, do: {shoot: garrison, gun: bow-gun}}
---
name: A hidden unit at the head of the stairs can be charged from the floor below
rules: ["4.6", "7.3", "8.1"]
options: {hidden_movement: true}
buildings:
  - {id: inn, rect: [10, 20, 6, 6], levels: 2, stairs: [11, 21], openings: [{kind: door, at: [13, 26]}]}
  - {id: mill, rect: [30, 20, 6, 6], levels: 2, stairs: [31, 21], openings: [{kind: door, at: [33, 26]}]}
sides:
  - id: red
    units:
      - {id: first, profile: regulars, at: [[13, 23]]}
      - {id: second, profile: regulars, at: [[33, 23]]}
  - id: blue
    units:
      - {id: shown, profile: warriors, hidden: false, level: 1, at: [[11, 21], [12, 21]]}
      - {id: lurking, profile: warriors, level: 1, at: [[31, 21], [32, 21]]}
dice: {reaction: 6, attack: 1}
script:
  - card: red regular
  - {unit: first, do: {move: [[11, 21]]}}
  - {unit: first, do: {charge: shown}}
  - {unit: second, do: {move: [[31, 21]]}}
  - {unit: second, do: {charge: lurking}}
  - expect: {lurking.hidden: false}
---
name: Men who recoil from a charge with a long wall of a house behind them end more than an inch from the chargers
rules: ["5.3", "8.1", "11.5"]
house_rules: {weapons: {pistol: {range: 1}}}
buildings: [{id: barracks, rect: [12, 10, 6, 20]}]
sides:
  - {id: red, units: [{id: line, profile: grenadiers, weapons: [pistol], figures: 4, row: [[22, 18], [22, 21]]}]}
  - {id: blue, units: [{id: watch, profile: provincials, figures: 4, row: [[18.5, 18], [18.5, 21]]}]}
dice: {reaction: 5, hit: 1}
script:
  - card: red regular
  - {unit: line, do: {charge: watch}}
  - expect: {watch.reaction: recoil}
  - refused: {unit: line, do: {shoot: watch}}
---
name: Men who recoil from a charge with a river behind them end more than an inch from the chargers
rules: ["5.3", "8.1", "11.5"]
house_rules: {weapons: {pistol: {range: 1}}}
terrain: [{kind: water, area: [[0, 12], [24, 12], [24, 20], [0, 20]]}]
sides:
  - id: red
    units:
      - {id: dry, profile: regulars, weapons: [pistol], figures: 4, row: [[36, 24], [39, 24]]}
      - {id: wet, profile: regulars, weapons: [pistol], figures: 4, row: [[10, 24], [13, 24]]}
  - id: blue
    units:
      - {id: field, profile: militia, figures: 4, row: [[36, 20.2], [39, 20.2]]}
      - {id: bank, profile: militia, figures: 4, row: [[10, 20.2], [13, 20.2]]}
dice: {reaction: 5, hit: 1}
script:
  - card: red regular
  - {unit: dry, do: {charge: field}}
  - expect: {field.reaction: recoil}
  - refused: {unit: dry, do: {shoot: field}}
  - {unit: wet, do: {charge: bank}}
  - expect: {bank.reaction: recoil}
  - refused: {unit: wet, do: {shoot: bank}}
---
name: A charge out of a house can't pass a door at which a man of another enemy unit stands
rules: ["8.1"]
buildings: [{id: house, rect: [20, 16, 6, 6], turn: 90, openings: [{kind: door, at: [23, 16], width: 2}]}]
sides:
  - {id: red, units: [{id: garrison, profile: marines, at: [[25.4, 19.5]]}]}
  - id: blue
    units:
      - {id: doorkeeper, profile: rangers, at: [[26.6, 18]]}
      - {id: torches, profile: militia, at: [[28.5, 20], [29.5, 20]]}
dice: {reaction: 6, attack: 1}
script:
  - card: red regular
  - expect: {doorkeeper.1 cover from garrison.1: heavy, garrison.1 spots torches.1: true}
  - refused: {unit: garrison, do: {charge: torches}}
---
name: A charge can't pass a door at which a man of another enemy unit stands
rules: ["8.1"]
buildings: [{id: house, rect: [20, 16, 8, 8], openings: [{kind: door, at: [24, 24], width: 2}]}]
sides:
  - {id: red, units: [{id: hurons, profile: warriors, at: [[24.5, 24.6]]}]}
  - id: blue
    units:
      - {id: sentry, profile: regulars, at: [[23.2, 23.4]]}
      - {id: family, profile: militia, at: [[25, 21], [26, 21]]}
dice: {reaction: 6, attack: 1}
script:
  - card: red warrior
  - expect: {hurons.1 spots family.1: true}
  - refused: {unit: hurons, do: {charge: family}}
---
name: Nobody charges a window through the palisade that stands before it
rules: ["3.1", "8.1"]
terrain: [{kind: palisade, line: [[10, 24.3], [36, 24.3]]}]
buildings: [{id: house, rect: [20, 18, 6, 6], openings: [{kind: window, at: [23, 24]}]}]
sides:
  - {id: red, units: [{id: hurons, profile: warriors, at: [[23, 24.9]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[23, 23.4]]}]}
script:
  - card: red warrior
  - refused: {unit: hurons, do: {charge: watch}}
---
name: Nobody looks in at a window through a palisade that stands before it
rules: ["3.1", "7.5"]
terrain: [{kind: palisade, line: [[10, 24.3], [36, 24.3]]}]
buildings: [{id: house, rect: [20, 18, 6, 6], openings: [{kind: window, at: [23, 24]}]}]
sides:
  - {id: red, units: [{id: party, profile: rangers, at: [[23, 27], [23, 24.9]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[23, 23.4], [23, 21]]}]}
script:
  - expect: {party.1 spots watch.1: false}
  - expect: {party.2 spots watch.2: false, party.2 spots watch.1: false}
---
name: A round shot runs on through an open gate
rules: ["3.1", "10.4"]
terrain: [{kind: palisade, line: [[4, 20], [44, 20]], openings: [{kind: gate, at: [24, 20], width: 4}]}]
guns: [{id: piece, kind: light, at: [24, 40], facing: 0, crew: crew}]
sides:
  - {id: red, units: [{id: crew, profile: gunners, at: [[22.5, 40], [25.5, 40], [24, 41.5]]}]}
  - {id: blue, units: [{id: file, profile: regulars, at: [[24, 22.5], [24, 21], [24, 19], [24, 17.5]]}]}
dice: {hit: 6, kill: 6, bounce: 6, reaction: 6}
script:
  - card: red artillery
  - {unit: crew, do: {shoot: file}}
  - expect: {crew.needs.kill: [3, 3, 3, 3]}
---
name: Nobody spikes a gun through a shut gate
rules: ["3.1", "10.1"]
terrain: [{kind: palisade, line: [[4, 20], [44, 20]], openings: [{kind: gate, at: [30, 20], width: 3, open: false}]}]
guns:
  - {id: behind-stakes, kind: swivel, at: [12, 19.5]}
  - {id: behind-gate, kind: swivel, at: [30, 19.5]}
sides:
  - id: red
    units:
      - {id: far, profile: rangers, at: [[12, 20.5]]}
      - {id: near, profile: rangers, at: [[30, 20.5]]}
  - {id: blue, units: []}
script:
  - card: red irregular
  - refused: {unit: far, do: {spike: behind-stakes}}
  - refused: {unit: near, do: {spike: behind-gate}}
---
name: A man may stop in a wide open gateway, which is a plain gap
rules: ["3.1", "5.3"]
terrain:
  - {kind: palisade, line: [[2, 20], [10, 20]]}
  - {kind: palisade, line: [[14, 20], [44, 20]], openings: [{kind: gate, at: [30, 20], width: 4}]}
sides:
  - id: red
    units:
      - {id: gap, profile: regulars, at: [[12, 23]]}
      - {id: gate, profile: regulars, at: [[30, 23]]}
  - {id: blue, units: []}
script:
  - card: red regular
  - {unit: gap, do: {move: [[12, 20.2]]}}
  - {unit: gate, do: {move: [[30, 20.2]]}}
---
name: A canoe can't be rowed within an inch of an enemy on the bank, any more than a man can walk there
rules: ["5.3", "5.6"]
terrain: [{kind: water, line: [[0, 24], [48, 24]], width: 2.2}]
boats: [{id: canoe, kind: canoe, at: [20.9, 24], facing: 90}]
sides:
  - {id: red, units: [{id: party, profile: rangers, figures: 2, aboard: canoe}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[24, 22.4], [24, 25.6]]}]}
script:
  - card: red irregular
  - refused: {unit: party, do: {row: canoe, to: [23, 24]}}
  - refused: {unit: party, do: {row: canoe, to: [26.9, 24]}}
---
name: The men of a hidden unit who don't fit in their hut are not set down beyond the palisade behind it
rules: ["3.1", "4.6"]
options: {hidden_movement: true}
terrain: [{kind: palisade, line: [[0, 20], [48, 20]]}]
buildings: [{id: hut, rect: [20, 20, 3, 3], openings: [{kind: door, at: [23, 21]}]}]
sides:
  - {id: red, units: [{id: outside, profile: regulars, at: [[21.5, 8]]}]}
  - {id: blue, units: [{id: party, profile: rangers, figures: 12, row: [[24, 21], [35, 21]]}]}
script:
  - card: blue irregular
  - {unit: party, do: {move: [[22, 21]]}}
  - expect: {party.hidden: true}
  - card: blue irregular
  - {unit: party, do: {shut: true}}
  - expect: {party.hidden: false, party.figures: 12}
  - card: red regular
  - refused: {unit: outside, do: {shoot: party}}
---
name: A reserve can't walk on through a palisade that runs along the table's edge
rules: ["2.6", "3.1"]
terrain: [{kind: palisade, line: [[16, 0], [32, 0], [32, 12], [16, 12], [16, 0]]}]
sides:
  - {id: red, units: [{id: garrison, profile: militia, at: [[24, 10]]}]}
  - {id: blue, units: [{id: relief, profile: regulars, figures: 1, reserve: {need: 2}}]}
dice: {reserve: 6}
script:
  - turn: next
  - card: blue regular
  - refused: {unit: relief, do: {move: [[24, 3]]}}
---
name: A man at the top of a tower sees over the palisade below him
rules: ["4.1", "4.5"]
terrain: [{kind: palisade, line: [[4, 26], [24, 26]]}]
buildings: [{id: tower, rect: [20, 20, 4, 4], levels: 3, openings: [{kind: window, at: [22, 24], level: 2}]}]
sides:
  - {id: red, units: [{id: lookout, profile: provincials, level: 2, at: [[22, 23.4]]}]}
  - {id: blue, units: [{id: column, profile: regulars, at: [[38, 32], [22, 42]]}]}
script:
  - expect: {lookout.1 spots column.1: true}
  - expect: {lookout.1 spots column.2: true}
