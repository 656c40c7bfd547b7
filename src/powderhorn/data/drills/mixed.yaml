name: Everyone fires what he has, and reloads it at its own pace
rules: ["6.10"]
sides:
  - {id: red, units: [{id: line, profile: marines, weapons: {musket: 2, rifle: 1}, at: [[2, 9], [2, 10], [2, 11]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, figures: 6, row: [[21, 10], [26, 10]]}]}
dice: {hit: 6, kill: 3, reaction: 6}
script:
  - card: red regular
  - {unit: line, do: {shoot: foe}}
  - expect: {line.needs.hit: [6, 6, 5], line.needs.kill: [4, 4, 3], foe.figures: 5, foe.tests: 1}
  - expect: {line.1.reload: 1, line.2.reload: 1, line.3.reload: 2}
  - {unit: line, do: {reload: true}}
  - expect: {line.1.reload: 0, line.3.reload: 1}
  - card: red regular
  - refused: {unit: line, do: {shoot: foe, weapon: rifle}}
  - {unit: line, do: [{shoot: foe}, {reload: true}]}
  - expect: {line.needs.hit: [6, 6], line.1.reload: 1, line.3.reload: 0}
---
name: Only the rifle reaches beyond 24 inches, and only its bearer can fire it
rules: ["6.10"]
sides:
  - {id: red, units: [{id: line, profile: marines, upgrades: {rifles: 1}, at: [[2, 9], [2, 10], [2, 11]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[33, 10]]}]}
dice: {hit: 1}
script:
  - card: red regular
  - refused: {unit: line, do: {shoot: foe, weapon: musket}}
  - refused: {unit: line, do: {shoot: foe, weapon: rifle, figures: [1]}}
  - {unit: line, do: {shoot: foe}}
  - expect: {line.needs.hit: [6], line.1.reload: 0, line.2.reload: 0, line.3.reload: 2}
---
name: The rifleman falls if he is the closest, and his rifle is lost with him
rules: ["6.10"]
sides:
  - {id: red, units: [{id: line, profile: marines, weapons: {rifle: 1}, at: [[2, 10], [3, 10], [4, 10], [5, 10], [6, 10]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[16, 10]]}]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: blue regular
  - {unit: foe, do: {shoot: line}}
  - expect: {line.figures: 4, line.5.alive: false}
  - card: red regular
  - refused: {unit: line, do: {shoot: foe, weapon: rifle}}
  - {unit: line, do: {shoot: foe}}
  - expect: {line.needs.hit: [6, 6, 5, 5], line.4.reload: 1}
---
name: A line of muskets and a rifle has its bonus when all fire
rules: ["6.10"]
sides:
  - {id: red, units: [{id: line, profile: regulars, figures: 4, weapons: {rifle: 1}, row: [[10, 20], [13, 20]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[11.5, 10]]}]}
dice: {hit: 1}
script:
  - card: red regular
  - {unit: line, do: {move: [[10, 20], [11, 20], [12, 20], [13, 20]], line: 0}}
  - {unit: line, do: {shoot: foe}}
  - expect: {line.needs.hit: [4, 4, 4, 3]}
---
name: Only those with a hatchet throw, and a pistol helps only its bearer
rules: ["6.10"]
sides:
  - id: red
    units:
      - {id: line, profile: marines, at: [[10, 9], [10, 10], [10, 11]], upgrades: {tomahawks: 1, pistols: 1}}
  - {id: blue, units: [{id: foe, profile: regulars, figures: 6, row: [[13, 8], [13, 13]]}]}
dice: {hit: 1, attack: 6, defence: 1, reaction: 6}
script:
  - card: red regular
  - {unit: line, do: {charge: foe, throw: true}}
  - expect: {line.needs.hit: [5], line.needs.attack: [4, 4, 3]}
---
name: One lance among sabres does not keep the enemy off
rules: ["6.10"]
sides:
  - {id: red, units: [{id: horse, profile: dragoons, at: [[10, 9], [10, 11]], upgrades: {lances: 1}}]}
  - {id: blue, units: [{id: foe, profile: regulars, figures: 6, row: [[14, 8], [14, 13]]}]}
dice: {attack: 6, defence: 1, reaction: 6}
script:
  - card: red regular
  - {unit: horse, do: {charge: foe}}
  - expect: {foe.needs.attack: [4, 4, 4, 4], horse.figures: 0}
---
name: Only the grenadier primes
rules: ["6.10"]
sides:
  - {id: red, units: [{id: line, profile: marines, at: [[10, 9], [10, 10]], upgrades: {grenades: 1}}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[16, 10]]}]}
dice: {hit: 6, kill: 6}
script:
  - card: red regular
  - refused: {unit: line, do: {prime: true, figures: [1]}}
  - {unit: line, do: {prime: true}}
  - {unit: line, do: {shoot: foe, weapon: grenade}}
  - expect: {line.needs.hit: [5], foe.figures: 0}
