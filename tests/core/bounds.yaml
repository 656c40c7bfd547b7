# Drills that pin a rule at its exact bound.
name: A building of exactly 8 or 16 inches needs no further section
buildings: [{id: hall, rect: [4, 10, 8, 8]}, {id: barn, rect: [20, 10, 16, 4]}, {id: shed, rect: [20, 20, 8.1, 4]}]
sides: [{id: red}, {id: blue}]
script:
  - expect: {hall.sections: 1, barn.sections: 2, shed.sections: 2}
---
name: A target is fired at from exactly its spotting distance, and from no farther
terrain: [{kind: earthwork, line: [[0, 20], [48, 20]]}]
sides:
  - id: red
    units: [{id: near, profile: regulars, at: [[5, 12]]}, {id: far, profile: regulars, at: [[35, 11.9]]}]
  - id: blue
    units: [{id: one, profile: regulars, at: [[5, 21]]}, {id: other, profile: regulars, at: [[35, 21]]}]
dice: {hit: 1}
script:
  - card: red regular
  - refused: {unit: far, do: {shoot: other}}
  - {unit: near, do: {shoot: one}}
---
name: A firing line has two ranks at most
sides:
  - id: red
    units: [{id: line, profile: regulars, at: [[10, 10], [11, 10], [10, 11], [11, 11], [10, 12], [11, 12]]}]
  - {id: blue}
script:
  - card: red regular
  - refused: {unit: line, do: {move: [[10, 9], [11, 9], [10, 10], [11, 10], [10, 11], [11, 11]], line: 0}}
  - {unit: line, do: {move: [[10, 9], [11, 9], [10, 10], [11, 10], [12, 9], [12, 10]], line: 0}}
  - expect: {line.in_line: true}
---
name: Each floor is paid for
buildings: [{id: tower, rect: [8, 8, 6, 6], levels: 3}]
sides:
  - id: red
    units:
      - {id: slow, profile: regulars, move: 5.9, at: [[9, 9]]}
      - {id: quick, profile: regulars, move: 6, at: [[12, 12]]}
  - {id: blue}
script:
  - card: red regular
  - refused: {unit: slow, do: {move: [[9, 9]], level: 2}}
  - {unit: quick, do: {move: [[12, 12]], level: 2}}
  - expect: {quick.1.level: 2}
---
name: Of two pieces of slow ground only the worse is paid for
terrain:
  - {kind: woods, area: [[0, 10.2], [48, 10.2], [48, 11], [0, 11]]}
  - {kind: bushes, area: [[0, 11.2], [48, 11.2], [48, 20], [0, 20]]}
sides: [{id: red, units: [{id: lads, profile: regulars, move: 6, at: [[10, 9]]}]}, {id: blue}]
script:
  - card: red regular
  - refused: {unit: lads, do: {move: [[10, 13.1]]}}
  - {unit: lads, do: {move: [[10, 13]]}}
---
name: Slow ground is paid for once on a path that bends
terrain:
  - {kind: woods, area: [[0, 10], [48, 10], [48, 30], [0, 30]]}
  - {kind: palisade, line: [[0, 15], [10, 15]]}
sides: [{id: red, units: [{id: lads, profile: regulars, move: 7.1, at: [[8, 13.5]]}]}, {id: blue}]
script:
  - card: red regular
  - {unit: lads, do: {move: [[8, 16.5]]}}
---
name: A gun's smoke shows its gunners
terrain: [{kind: crops, area: [[0, 38], [48, 38], [48, 44], [0, 44]]}]
buildings: [{id: hut, rect: [28, 10, 4, 4]}]
guns: [{id: piece, kind: light, at: [20, 40], facing: 0, crew: crew}]
sides:
  - {id: red, units: [{id: crew, profile: gunners, at: [[18.5, 40], [21.5, 40], [20, 41.5]]}]}
  - {id: blue, units: [{id: watch, profile: regulars, at: [[18.5, 19]]}]}
dice: {building: 1}
script:
  - card: red artillery
  - expect: {watch.1 spots crew.1: false}
  - {unit: crew, do: {shoot: hut, gun: piece}}
  - expect: {watch.1 spots crew.1: true}
---
name: A ball runs on from the far side of its target's base
guns: [{id: piece, kind: light, at: [20, 40], facing: 0, crew: crew}]
sides:
  - {id: red, units: [{id: crew, profile: gunners, at: [[18.5, 40], [21.5, 40], [20, 41.5]]}]}
  - id: blue
    units:
      - {id: front, profile: regulars, at: [[20, 25]]}
      - {id: rear, profile: regulars, at: [[20, 20], [20, 18.9]]}
dice: {hit: 6, kill: 6, bounce: 4, reaction: 6}
script:
  - card: red artillery
  - {unit: crew, do: {shoot: front, gun: piece}}
  - expect: {crew.needs.kill: [3, 3], front.figures: 0, rear.1.alive: false}
---
name: A defence is spoilt by just so many figures
house_rules: {winning: {defence_figures: 3}}
buildings: [{id: post, rect: [20, 20, 4, 4]}]
sides:
  - {id: red, objective: defence, units: [{id: guard, profile: regulars, at: [[4, 4]]}]}
  - {id: blue, units: [{id: raiders, profile: regulars, at: [[21, 26], [22, 26], [23, 26]]}]}
script:
  - expect: {red.met_at_end: false}
