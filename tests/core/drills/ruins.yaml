# What is left when part of a building falls.
name: Nobody survives of a hidden unit whose marker is in a hut that burns down
rules: ["4.6", "9.5"]
options: {hidden_movement: true}
buildings: [{id: hut, rect: [20, 20, 3, 3], openings: [{kind: door, at: [21.5, 20], open: false}]}]
sides:
  - {id: red, units: [{id: torches, profile: regulars, gear: [torches], at: [[21, 24], [22, 24]]}]}
  - {id: blue, units: [{id: party, profile: rangers, figures: 8, row: [[21.5, 19], [21.5, 12]]}]}
dice: {fire: 6, reaction: 6}
script:
  - card: blue irregular
  - {unit: party, do: {move: [[21.5, 21.4]]}}
  - expect: {party.hidden: true}
  - card: red regular
  - {unit: torches, do: {torch: hut}}
  - turn: next
  - expect: {hut.destroyed: true}
  - expect: {party.figures: 0}
---
name: Nobody survives of a hidden unit whose marker is in the section that falls
rules: ["4.6", "7.9", "7.10"]
options: {hidden_movement: true}
house_rules: {reaction: {heavy_losses: 0}}
buildings: [{id: longhouse, rect: [16, 16, 16, 3], openings: [{kind: door, at: [32, 17.5], open: false}]}]
guns: [{id: piece, kind: heavy, at: [20, 36], facing: 0, crew: crew}]
sides:
  - {id: red, units: [{id: crew, profile: gunners, at: [[18.5, 36], [21.5, 36], [20, 37.5]]}]}
  - {id: blue, units: [{id: hurons, profile: warriors, figures: 10, row: [[21, 17.5], [30, 17.5]]}]}
dice: {building: 6, reaction: 6}
script:
  - card: blue warrior
  - {unit: hurons, do: {move: [[23.4, 17]]}}
  - expect: {hurons.hidden: true}
  - card: red artillery
  - {unit: crew, do: {shoot: longhouse, section: 1}}
  - expect: {longhouse.1.destroyed: true, longhouse.2.destroyed: false}
  - expect: {hurons.figures: 0}
---
name: The ruins of a middle section are dense cover between the two ends of the building
rules: ["7.9", "7.10"]
buildings: [{id: barracks, rect: [14, 16, 18, 4]}]
guns: [{id: piece, kind: heavy, at: [23, 36], facing: 0, crew: crew}]
sides:
  - id: red
    units:
      - {id: crew, profile: gunners, at: [[21.5, 36], [24.5, 36], [23, 37.5]]}
      - {id: line, profile: regulars, at: [[19, 18]]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[27, 18]]}]}
dice: {building: 6}
script:
  - expect: {watch.1 cover from line.1: none}
  - card: red artillery
  - {unit: crew, do: {shoot: barracks, section: 2}}
  - expect: {barracks.2.destroyed: true, watch.figures: 1, line.figures: 1}
  - expect: {watch.1 cover from line.1: dense}
---
name: Nobody charges at the floor below across the ruins of a middle section
rules: ["7.10", "8.1"]
buildings: [{id: store, rect: [28, 10, 5, 21], levels: 2}]
guns: [{id: piece, kind: heavy, at: [10, 20.5], facing: 90, crew: crew}]
sides:
  - id: red
    units:
      - {id: crew, profile: gunners, at: [[10, 19], [10, 22], [8.5, 20.5]]}
      - {id: line, profile: grenadiers, level: 1, at: [[30, 12], [31, 12]]}
  - {id: blue, units: [{id: watch, profile: provincials, at: [[30, 29], [31, 29]]}]}
dice: {building: 6, reaction: 6, attack: 1}
script:
  - card: red artillery
  - {unit: crew, do: {shoot: store, section: 2}}
  - expect: {store.2.destroyed: true, line.figures: 2, watch.figures: 2}
  - card: red regular
  - refused: {unit: line, do: {charge: watch}}
---
name: Nobody charges up stairs that fell with their section
rules: ["7.3", "7.10", "8.1"]
buildings: [{id: barracks, rect: [16, 16, 16, 6], levels: 2, stairs: [23, 19]}]
guns: [{id: piece, kind: heavy, at: [20, 36], facing: 0, crew: crew}]
sides:
  - id: red
    units:
      - {id: crew, profile: gunners, at: [[18.5, 36], [21.5, 36], [20, 37.5]]}
      - {id: party, profile: rangers, at: [[25, 19]]}
  - {id: blue, units: [{id: watch, profile: militia, level: 1, at: [[29, 19], [30, 19]]}]}
dice: {building: 6, reaction: 6, attack: 1}
script:
  - card: red artillery
  - {unit: crew, do: {shoot: barracks, section: 1}}
  - expect: {barracks.1.destroyed: true, party.figures: 1, watch.figures: 2}
  - card: red irregular
  - refused: {unit: party, do: {move: [[25, 19.5]], level: 1}}
  - refused: {unit: party, do: {charge: watch}}
---
name: Men in the standing half of a house can get out when the half with the door has fallen
rules: ["7.2", "7.10"]
buildings: [{id: barn, rect: [16, 16, 16, 4], openings: [{kind: door, at: [18, 20]}]}]
guns: [{id: piece, kind: heavy, at: [20, 36], facing: 0, crew: crew}]
sides:
  - {id: red, units: [{id: crew, profile: gunners, at: [[18.5, 36], [21.5, 36], [20, 37.5]]}]}
  - {id: blue, units: [{id: party, profile: rangers, at: [[24.6, 16.6]]}]}
dice: {building: 6, reaction: 6}
script:
  - card: red artillery
  - {unit: crew, do: {shoot: barn, section: 1}}
  - expect: {barn.1.destroyed: true, party.figures: 1}
  - card: blue irregular
  - {unit: party, do: {move: [[23.4, 15.4]]}}
---
name: Deep ruins make a man harder to spot, as deep rocks do
rules: ["4.3", "7.10"]
terrain: [{kind: rocks, area: [[34, 20], [42, 20], [42, 26.5], [34, 26.5]]}]
buildings: [{id: house, rect: [16, 20, 6, 6.5]}]
sides:
  - {id: red, units: [{id: party, profile: regulars, gear: [torches], at: [[19, 27.2], [20, 27.2], [21, 27.2], [18, 27.2], [38, 27.2]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[19, 19.3], [38, 19.3]]}]}
dice: {fire: 6}
script:
  - card: red regular
  - {unit: party, do: {torch: house}}
  - turn: next
  - expect: {house.destroyed: true, watch.1 cover from party.1: dense, party.5 spots watch.2: false}
  - expect: {party.1 spots watch.1: false}
