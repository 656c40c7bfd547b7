name: Cover and each full 12 inches make a hit harder, and woodcraft makes light cover dense
rules: ["6.2"]
terrain: [{kind: fence, line: [[8, 15], [8, 40]]}]
sides:
  - id: red
    units:
      - {id: one, profile: rangers, at: [[2, 5], [2.1, 7]]}
      - {id: two, profile: rangers, at: [[2, 20]]}
      - {id: three, profile: rangers, at: [[2, 30]]}
  - id: blue
    units:
      - {id: open, profile: regulars, at: [[15, 5], [15, 7]]}
      - {id: fenced, profile: regulars, at: [[9, 20]]}
      - {id: band, profile: warriors, at: [[13, 30]]}
dice: {hit: 1}
script:
  - card: red irregular
  - {unit: one, do: {shoot: open}}
  - expect: {one.needs.hit: [5, 4]}
  - {unit: two, do: {shoot: fenced}}
  - expect: {two.needs.hit: [5]}
  - {unit: three, do: {shoot: band}}
  - expect: {three.needs.hit: [6], band.1 cover from three.1: light}
---
name: A shooter takes his best chance, but the nearest that he could have fired at falls
rules: ["6.1", "6.3"]
terrain: [{kind: wall, line: [[14, 9], [14, 11]]}]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[10, 10]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[18, 14], [15, 10], [19, 14], [20, 14], [21, 14]]}]}
dice: {hit: 5, kill: 6, reaction: 6}
script:
  - card: red regular
  - {unit: line, do: {shoot: foe}}
  - expect: {line.needs.hit: [5], foe.1.alive: true, foe.2.alive: false}
---
name: Those out of sight can't fall, and surplus kills are lost
rules: ["6.3"]
buildings: [{id: house, rect: [14, 12, 4, 8]}]
sides:
  - {id: red, units: [{id: line, profile: regulars, figures: 4, row: [[8, 10], [11, 10]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[19, 15], [19, 16], [19, 17], [19, 18], [22, 10]]}]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red regular
  - {unit: line, do: {shoot: foe}}
  - expect: {line.needs.kill: [4, 3, 3, 3], foe.figures: 4, foe.5.alive: false, foe.modifier: -1}
---
name: Of figures equally near the lowest number falls
rules: ["6.3"]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[10, 10]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[20, 10], [16, 11], [16, 9], [21, 10], [22, 10]]}]}
dice: {hit: 6, kill: 6, reaction: 6}
script:
  - card: red regular
  - {unit: line, do: {shoot: foe}}
  - expect: {foe.2.alive: false, foe.3.alive: true}
---
name: An officer within 2 inches of his men is a target only if he is the nearer
rules: ["6.3"]
sides:
  - id: red
    units:
      - {id: west, profile: regulars, at: [[10, 10]]}
      - {id: east, profile: regulars, at: [[32, 10]]}
      - {id: level, profile: regulars, at: [[21.5, 18]]}
  - id: blue
    units:
      - {id: men, profile: regulars, at: [[20, 10]]}
      - {id: boss, profile: officer, at: [[23, 10]]}
dice: {hit: 1}
script:
  - card: red regular
  - refused: {unit: west, do: {shoot: boss}}
  - refused: {unit: level, do: {shoot: boss}}
  - {unit: east, do: {shoot: boss}}
  - card: blue regular
  - {unit: boss, do: {move: [[23.1, 10]]}}
  - card: red regular
  - {unit: west, do: {shoot: boss}}
---
name: Men who can't be fired at hide no officer, and a nearer officer does
rules: ["6.3"]
buildings: [{id: hut, rect: [14, 11, 4, 4]}]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[10, 10]]}]}
  - id: blue
    units:
      - {id: men, profile: regulars, at: [[19, 12]]}
      - {id: boss, profile: officer, at: [[20, 10]]}
      - {id: aide, profile: officer, at: [[22.5, 9]]}
dice: {hit: 1}
script:
  - card: red regular
  - refused: {unit: line, do: {shoot: aide}}
  - {unit: line, do: {shoot: boss}}
---
name: Thrown weapons reach 6 inches, need no loading, and leave the charge's test as it was
rules: ["6.6", "6.7", "8.1"]
sides:
  - {id: red, units: [{id: band, profile: warriors, figures: 4, row: [[10, 8], [10, 11]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[17, 8], [17, 9], [17, 10], [17, 11], [18, 8], [18, 9], [18, 10]]}]}
dice: {hit: [6, 6, 6, 1], kill: 4, reaction: 3}
script:
  - card: red warrior
  - {unit: band, do: {charge: foe, throw: true}}
  - expect: {band.needs.hit: [4, 4, 4, 4], foe.figures: 4, foe.tests: 1, foe.modifier: 0, foe.reaction: recoil}
  - card: red warrior
  - refused: {unit: band, do: {shoot: foe, weapon: thrown}}
---
name: A musket that kills nobody adds no test to thrown losses
rules: ["6.7"]
sides:
  - {id: red, units: [{id: band, profile: warriors, at: [[10, 10], [10, 11]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, figures: 4, row: [[16, 9], [16, 12]]}]}
dice: {hit: 6, kill: [6, 1]}
script:
  - card: red warrior
  - {unit: band, do: [{shoot: foe, weapon: thrown, figures: [1]}, {shoot: foe, figures: [2]}]}
  - expect: {band.needs.kill: [4, 3], foe.figures: 3, foe.tests: 0}
---
name: A grenade goes over a palisade and into unspotted cover, but not past a house or a hill
rules: ["6.9"]
weather: fog
terrain:
  - {kind: palisade, line: [[14, 8], [14, 12]]}
  - {kind: woods, area: [[15, 8], [22, 8], [22, 12], [15, 12]]}
  - {kind: hill, area: [[4, 8], [7, 8], [7, 12], [4, 12]]}
buildings: [{id: hut, rect: [8, 12, 4, 3]}]
sides:
  - {id: red, units: [{id: bomber, profile: grenadiers, weapons: [grenade], at: [[10, 10]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[19, 10], [10, 16], [3, 10], [20, 10]]}]}
dice: {hit: 4, kill: 6}
script:
  - card: red regular
  - {unit: bomber, do: {prime: true}}
  - refused: {unit: bomber, do: {shoot: foe.2}}
  - refused: {unit: bomber, do: {shoot: foe.3}}
  - refused: {unit: bomber, do: {shoot: foe.4}}
  - {unit: bomber, do: {shoot: foe.1}}
  - expect: {bomber.needs.hit: [5], bomber.needs.kill: [], foe.figures: 4, bomber.1.primed: false}
  - card: red regular
  - refused: {unit: bomber, do: {prime: true}}
---
name: Walls and floors stop a blast, and every unit that loses figures tests
rules: ["6.9", "11.1"]
buildings: [{id: house, rect: [20, 20, 6, 6], levels: 2, openings: [{kind: window, at: [20, 23]}]}]
sides:
  - {id: red, units: [{id: bomber, profile: grenadiers, weapons: [grenade], at: [[14, 23]]}]}
  - id: blue
    units:
      - {id: low, profile: regulars, at: [[20.5, 23], [25, 25]]}
      - {id: next, profile: regulars, at: [[23.5, 23], [25, 21]]}
      - {id: high, profile: regulars, level: 1, at: [[20.5, 23]]}
      - {id: out, profile: regulars, at: [[19.5, 25]]}
dice: {hit: 5, kill: 2, reaction: 6}
script:
  - card: red regular
  - {unit: bomber, do: {prime: true}}
  - {unit: bomber, do: {shoot: low.1}}
  - expect: {bomber.needs.kill: [2, 2], low.tests: 1, next.tests: 1, next.figures: 1, high.figures: 1, out.figures: 1}
---
name: A fuse burns through an activation with no order, unless the grenade is thrown away
rules: ["2.5", "6.9", "11.3"]
sides:
  - id: red
    units:
      - {id: idle, profile: grenadiers, weapons: [grenade], at: [[10, 10], [20, 10], [21, 10], [22, 10], [23, 10]]}
      - {id: wise, profile: grenadiers, weapons: [grenade], at: [[10, 30]]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[40, 40]]}]}
dice: {kill: 2, reaction: 6}
script:
  - card: red regular
  - {unit: idle, do: {prime: true, figures: [1]}}
  - {unit: wise, do: {prime: true}}
  - turn: next
  - card: red forward
  - {unit: wise, do: {discard: true}}
  - expect: {idle.figures: 5}
  - card: blue regular
  - expect: {idle.figures: 4, idle.tests: 1, idle.modifier: 0, wise.figures: 1, wise.1.primed: false}
---
name: A routed bearer's grenade explodes, and a unit that is giving way takes no second test
rules: ["6.9"]
sides:
  - id: red
    units:
      - {id: party, profile: militia, weapons: [grenade], figures: 5, row: [[10, 10], [18, 10]]}
      - {id: pal, profile: regulars, figures: 5, row: [[18, 13], [18, 17]]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[2, 10]]}]}
dice: {hit: 6, kill: 6, party.reaction: 1, pal.reaction: 6}
script:
  - card: red militia
  - {unit: party, do: {prime: true, figures: [5]}}
  - card: blue regular
  - {unit: foe, do: {shoot: party}}
  - expect: {party.tests: 1, party.reaction: rout, party.figures: 0, party.needs.kill: [2, 2, 2]}
  - expect: {pal.figures: 4, pal.tests: 1}
