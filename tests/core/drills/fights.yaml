# Who fights, who fires, and who pays for giving way.
name: Men hit by their own side's round shot make for their own edge
rules: ["10.4", "11.5"]
guns: [{id: piece, kind: light, at: [24, 40], facing: 0, crew: crew}]
sides:
  - id: red
    edge: south
    units:
      - {id: crew, profile: gunners, at: [[22.5, 40], [25.5, 40], [24, 41.5]]}
      - {id: line, profile: regulars, at: [[24, 22], [23, 22], [25, 22], [22, 22], [26, 22]]}
  - id: blue
    units:
      - {id: picket, profile: militia, at: [[24, 27]]}
      - {id: main, profile: regulars, figures: 6, row: [[21, 12], [26, 12]]}
dice: {hit: 6, kill: 6, bounce: 6, reaction: 4}
script:
  - card: red artillery
  - {unit: crew, do: {shoot: picket}}
  - expect: {picket.figures: 0, line.lost: 1, line.reaction: recoil}
  - expect: {line.2.at: [23, 26]}
---
name: There is no unseen enemy in the test for a friend's grenade
rules: ["6.9", "11.3"]
terrain: [{kind: palisade, line: [[4, 24], [44, 24]]}]
sides:
  - id: red
    units:
      - {id: bombers, profile: grenadiers, weapons: [grenade], at: [[20, 27]]}
      - {id: line, profile: regulars, at: [[22.5, 21], [24, 21], [25, 21], [26, 21], [27, 21]]}
  - {id: blue, units: [{id: picket, profile: militia, at: [[20, 21]]}]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red regular
  - {unit: bombers, do: {prime: true}}
  - {unit: bombers, do: {shoot: picket.1}}
  - expect: {line.lost: 1, line.tests: 1}
  - expect: {line.modifier: 0}
---
name: Chargers who flee from a melee pay for breaking off, though the defender's grenade made them test
rules: ["6.9", "8.6", "8.7"]
sides:
  - {id: red, units: [{id: party, profile: rangers, at: [[14, 20], [14, 21], [14, 25], [14, 26], [14, 27], [14, 28]]}]}
  - {id: blue, units: [{id: bombers, profile: grenadiers, weapons: [grenade], at: [[18, 20], [22, 20], [22, 21], [22, 22], [22, 23]]}]}
dice:
  {party.attack: [6, 1], bombers.attack: [6, 1], defence: 1, kill: [6, 1], party.reaction: 3, bombers.reaction: 6, parting: 4}
script:
  - card: blue regular
  - {unit: bombers, do: {prime: true, figures: [1]}}
  - card: red irregular
  - {unit: party, do: {charge: bombers, figures: [1, 2]}}
  - expect: {bombers.1.alive: false, party.reaction: flight}
  - expect: {party.figures: 0}
---
name: A unit that gives way from a melee pays for breaking off, though a dropped grenade made it test
rules: ["6.9", "8.6", "8.7"]
sides:
  - {id: red, units: [{id: bombers, profile: grenadiers, weapons: [grenade], at: [[20, 24], [20, 26], [21, 26], [22, 26]]}]}
  - {id: blue, units: [{id: line, profile: regulars, at: [[20, 20], [21, 20], [24, 20], [25, 20], [26, 20], [27, 20]]}]}
dice: {attack: 6, line.defence: 1, bombers.defence: [1, 6], kill: 6, line.reaction: [6, 3], bombers.reaction: 6, parting: 6}
script:
  - card: red regular
  - {unit: bombers, do: {prime: true, figures: [1]}}
  - {unit: bombers, do: {charge: line, figures: [1]}}
  - expect: {bombers.1.alive: false, line.reaction: recoil}
  - expect: {line.figures: 0}
---
name: A man killed by his comrade's grenade does not go on to spike a gun in that action
rules: ["2.5", "6.9", "10.1"]
guns: [{id: swivel, kind: swivel, at: [20, 20]}]
sides:
  - {id: red, units: [{id: bombers, profile: grenadiers, weapons: [grenade], at: [[20, 26], [20, 21]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[22.5, 20]]}]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red regular
  - {unit: bombers, do: {prime: true, figures: [1]}}
  - {unit: bombers, do: [{shoot: watch.1, figures: [1]}, {spike: swivel, figures: [2]}]}
  - expect: {bombers.2.alive: false}
  - expect: {swivel.spiked: false}
---
name: Two men fire from two narrow windows, though the first of them is at both
rules: ["7.6"]
buildings:
  - id: house
    rect: [20, 20, 8, 4]
    openings: [{kind: window, at: [23, 24], width: 0.5}, {kind: window, at: [24.5, 24], width: 0.5}]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[23.75, 23.5], [22.7, 23.5]]}]}
  - {id: blue, units: [{id: watch, profile: militia, figures: 4, row: [[22, 34], [25, 34]]}]}
dice: {hit: 1}
script:
  - card: red regular
  - expect: {line.1 spots watch.1: true, line.2 spots watch.1: true}
  - {unit: line, do: {shoot: watch}}
  - expect: {line.1.reload: 1, line.2.reload: 1}
---
name: A swivel's shot is no volley, though the man who fires it stands in a firing line
rules: ["5.5", "10.1", "11.3"]
guns: [{id: swivel, kind: swivel, at: [19, 30]}]
sides:
  - {id: red, units: [{id: line, profile: regulars, figures: 4, row: [[20, 31], [23, 31]]}]}
  - {id: blue, units: [{id: watch, profile: militia, figures: 5, row: [[18, 20], [22, 20]]}]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red regular
  - {unit: line, do: {move: [[20, 30], [21, 30], [22, 30], [23, 30]], line: 0}}
  - {unit: line, do: {shoot: watch, gun: swivel}}
  - expect: {line.in_line: true, watch.lost: 1}
  - expect: {watch.modifier: 0}
---
name: Men shut in a house strike no blows through its blank wall
rules: ["8.2"]
buildings: [{id: house, rect: [18, 14, 6, 6], material: stone, openings: [{kind: door, at: [21, 14], open: false}]}]
sides:
  - {id: red, units: [{id: hurons, profile: warriors, at: [[21, 25]]}]}
  - {id: blue, units: [{id: watch, profile: regulars, at: [[21, 20.5], [21, 19.4], [22, 19.4]]}]}
dice: {hurons.attack: 1, watch.attack: 6, defence: 1}
script:
  - card: red warrior
  - {unit: hurons, do: {charge: watch}}
  - expect: {watch.needs.attack: [4]}
---
name: A unit driven from a melee by its own grenade moves away from the enemy, and not toward its own edge
rules: ["8.7", "11.5"]
sides:
  - {id: red, edge: north, units: [{id: bombers, profile: grenadiers, weapons: [grenade], at: [[20, 23], [20, 24], [20, 26], [21, 26], [19, 26], [20, 27]]}]}
  - {id: blue, units: [{id: line, profile: regulars, at: [[20, 20], [20, 17], [20, 16], [20, 15]]}]}
dice: {bombers.attack: 1, line.attack: [6, 1], defence: 1, kill: [6, 1], line.reaction: 6, bombers.reaction: 3, parting: 1}
script:
  - card: red regular
  - {unit: bombers, do: {prime: true, figures: [1]}}
  - {unit: bombers, do: {charge: line, figures: [1, 2]}}
  - expect: {bombers.lost: 2, bombers.reaction: recoil, bombers.6.at: [20, 31]}
---
name: A melee is over when those who are left are cut off from each other
rules: ["8.2", "8.6"]
buildings: [{id: house, rect: [18, 14, 6, 6], openings: [{kind: door, at: [21, 14], open: false}]}]
sides:
  - {id: red, units: [{id: hurons, profile: warriors, at: [[21, 25], [22, 25], [20, 25]]}]}
  - {id: blue, units: [{id: watch, profile: regulars, at: [[21, 20.5], [21, 19.4], [22, 19.4], [20, 19.4], [19, 19.4]]}]}
dice: {hurons.attack: 6, watch.attack: 1, defence: 1, reaction: 6}
script:
  - card: red warrior
  - {unit: hurons, do: {charge: watch}}
  - expect: {watch.1.alive: false, watch.figures: 4}
---
name: Men behind a palisade neither strike nor fall, nor are they cut down as their unit gives way
rules: ["8.2", "8.7"]
terrain: [{kind: palisade, line: [[4, 20], [44, 20]]}]
sides:
  - {id: red, units: [{id: hurons, profile: warriors, at: [[21, 25], [22, 25], [20, 25]]}]}
  - {id: blue, units: [{id: watch, profile: regulars, at: [[21, 20.5], [22, 20.5], [21, 19.4], [22, 19.4], [20, 19.4]]}]}
dice: {hurons.attack: [6, 1], watch.attack: 1, defence: 1, reaction: [6, 3], parting: 6}
script:
  - card: red warrior
  - {unit: hurons, do: {charge: watch}}
  - expect: {watch.needs.attack: [4, 4], watch.reaction: recoil, watch.figures: 3}
---
name: One surviving gunner does not load a cannon
rules: ["2.5", "10.2"]
guns: [{id: piece, kind: light, at: [20, 20], facing: 0, crew: crew}]
sides:
  - {id: red, units: [{id: crew, profile: gunners, weapons: [grenade], at: [[20, 24], [21.5, 20], [18.5, 20]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[24, 20]]}, {id: far, profile: militia, at: [[20, 4]]}]}
dice: {hit: [1, 6], kill: 6, reaction: 6}
script:
  - card: red artillery
  - {unit: crew, do: [{prime: true, figures: [1]}, {shoot: far, gun: piece, figures: [2, 3]}]}
  - card: red artillery
  - {unit: crew, do: [{shoot: watch.1, weapon: grenade, figures: [1]}, {reload: piece, figures: [2, 3]}]}
  - expect: {crew.2.alive: false, crew.3.alive: true, piece.reload: 1}
---
name: One surviving gunner does not push a cannon as far as two
rules: ["2.5", "10.2"]
guns: [{id: piece, kind: light, at: [20, 20], facing: 0, crew: crew}]
sides:
  - {id: red, units: [{id: crew, profile: gunners, weapons: [grenade], at: [[18.5, 18.9], [21.5, 20], [18.5, 20]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[24.3, 21]]}]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red artillery
  - {unit: crew, do: {prime: true, figures: [1]}}
  - card: red artillery
  - {unit: crew, do: [{shoot: watch.1, weapon: grenade, figures: [1]}, {haul: piece, to: [20.3, 18.3], figures: [2, 3]}]}
  - expect: {crew.2.alive: false, crew.3.alive: true, piece.at: [20, 20]}
---
name: A man killed by his comrade's grenade does not fire after it
rules: ["2.5", "6.9"]
sides:
  - {id: red, units: [{id: bombers, profile: grenadiers, weapons: [grenade, musket], at: [[20, 26], [20, 21]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[22.5, 20]]}, {id: far, profile: militia, at: [[20, 14]]}]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red regular
  - {unit: bombers, do: {prime: true, figures: [1]}}
  - {unit: bombers, do: [{shoot: watch.1, figures: [1]}, {shoot: far, weapon: musket, figures: [2]}]}
  - expect: {bombers.2.alive: false, far.lost: 0}
---
name: Three men fire from three narrow windows, though two of them must each take the other of theirs
rules: ["7.6"]
buildings:
  - id: house
    rect: [20, 20, 8, 4]
    openings: [{kind: window, at: [23, 24], width: 0.5}, {kind: window, at: [24.5, 24], width: 0.5}, {kind: window, at: [26, 24], width: 0.5}]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[25.25, 23.5], [23.75, 23.5], [22.7, 23.5]]}]}
  - {id: blue, units: [{id: watch, profile: militia, figures: 4, row: [[22, 34], [25, 34]]}]}
dice: {hit: 1}
script:
  - card: red regular
  - {unit: line, do: [{shoot: watch, figures: [1, 2]}, {shoot: watch, figures: [3]}]}
  - expect: {line.1.reload: 1, line.2.reload: 1, line.3.reload: 1}
---
name: A wall stops a blast
rules: ["6.9"]
options: {grenade_blast: stopped}
buildings: [{id: house, rect: [18, 14, 6, 6], openings: [{kind: door, at: [21, 14], open: false}]}]
sides:
  - {id: red, units: [{id: bombers, profile: grenadiers, weapons: [grenade], at: [[21, 26]]}]}
  - {id: blue, units: [{id: watch, profile: regulars, at: [[21, 20.5], [21, 19.4]]}]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red regular
  - {unit: bombers, do: {prime: true}}
  - {unit: bombers, do: {shoot: watch.1}}
  - expect: {watch.1.alive: false, watch.2.alive: true}
---
name: By the book's letter a blast passes a wall
rules: ["6.9"]
options: {grenade_blast: through_walls}
buildings: [{id: house, rect: [18, 14, 6, 6], openings: [{kind: door, at: [21, 14], open: false}]}]
sides:
  - {id: red, units: [{id: bombers, profile: grenadiers, weapons: [grenade], at: [[21, 26]]}]}
  - {id: blue, units: [{id: watch, profile: regulars, at: [[21, 20.5], [21, 19.4]]}]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red regular
  - {unit: bombers, do: {prime: true}}
  - {unit: bombers, do: {shoot: watch.1}}
  - expect: {watch.1.alive: false, watch.2.alive: false}
---
name: A man killed by his comrade's grenade shuts no door, though the man at the next door does
rules: ["2.5", "7.4"]
buildings: [{id: house, rect: [14, 14, 12, 6], openings: [{kind: door, at: [24, 20]}, {kind: door, at: [16, 20]}]}]
sides:
  - {id: red, units: [{id: bombers, profile: grenadiers, weapons: [grenade], at: [[24, 26], [24, 20.5], [16, 20.5], [22, 26], [23, 26]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[26.5, 21]]}, {id: guard, profile: militia, at: [[24, 19.5], [16, 19.5]]}]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red regular
  - {unit: bombers, do: {prime: true, figures: [1]}}
  - {unit: bombers, do: [{shoot: watch.1, figures: [1]}, {shut: true, figures: [2, 3]}]}
  - expect: {bombers.2.alive: false, bombers.1 spots guard.1: true, bombers.3 spots guard.2: false}
---
name: A boat stays where it is when one of its two rowers is killed by his comrade's grenade
rules: ["2.5", "5.6"]
terrain: [{kind: water, area: [[0, 0], [48, 0], [48, 20], [0, 20]]}]
boats: [{id: canoe, kind: canoe, at: [20, 19], facing: 90}]
sides:
  - {id: red, units: [{id: bombers, profile: grenadiers, weapons: [grenade], figures: 4, aboard: canoe}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[21, 21.4]]}]}
dice: {hit: 6, kill: [6, 1], reaction: 6}
script:
  - card: red regular
  - {unit: bombers, do: {prime: true, figures: [4]}}
  - {unit: bombers, do: [{shoot: watch.1, figures: [4]}, {row: canoe, to: [20, 15], figures: [1, 2]}]}
  - expect: {bombers.lost: 1, bombers.3.alive: true, bombers.4.alive: true, canoe.at: [20, 19]}
