name: A charge must bring somebody into contact with a spotted enemy, and civilians never try
rules: ["8.1"]
buildings: [{id: hut, rect: [11, 28, 2, 2.5]}]
sides:
  - id: red
    units:
      - {id: short, profile: regulars, at: [[20.2, 10]]}
      - {id: enough, profile: regulars, at: [[9.9, 10]]}
      - {id: blind, profile: rangers, at: [[10.4, 30]]}
      - {id: folk, profile: civilians, at: [[15, 13]]}
  - id: blue
    units:
      - {id: foe, profile: regulars, at: [[15, 10]]}
      - {id: hid, profile: regulars, at: [[13.6, 30]]}
dice: {reaction: 1}
script:
  - card: red civilian
  - refused: {unit: folk, do: {charge: foe}}
  - card: red irregular
  - refused: {unit: blind, do: {charge: hid}}
  - card: red regular
  - refused: {unit: short, do: {charge: foe}}
  - {unit: enough, do: {charge: foe}}
  - expect: {enough.1.at: [13.9, 10], foe.reaction: rout, foe.figures: 0, enough.needs.attack: []}
---
name: Those in contact strike first, two answer each, and from round two everyone fights
rules: ["8.1", "8.2", "8.3", "8.6"]
sides:
  - {id: red, units: [{id: line, profile: grenadiers, at: [[10, 10], [8, 10], [7, 10], [6, 10]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, figures: 5, row: [[15, 10], [19, 10]]}]}
dice: {line.attack: [1, 3, 1], foe.attack: 1, defence: 3, foe.reaction: [4, 3], parting: 4}
script:
  - card: red regular
  - {unit: line, do: {charge: foe}}
  - expect: {line.1.at: [14, 10], line.2.at: [12, 10], line.needs.attack: [3, 3, 3, 3, 3]}
  - expect: {foe.needs.attack: [4, 4, 4, 4, 4, 4, 4], foe.needs.defence: [4], foe.1.alive: false, foe.tests: 2}
  - expect: {foe.reaction: recoil, foe.needs.parting: [5, 5, 5, 5], foe.figures: 4, foe.2.at: [20, 10]}
---
name: Chargers crowd shoulder to shoulder round one base
rules: ["8.1"]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[10.4, 10], [10.6, 9], [10.6, 11]]}]}
  - {id: blue, units: [{id: boss, profile: officer, at: [[15, 10]]}]}
dice: {line.attack: 6, boss.attack: 1, defence: 1, reaction: 6}
script:
  - card: red regular
  - {unit: line, do: {charge: boss}}
  - expect: {line.needs.attack: [4, 4, 4], line.2.at: [14.5, 9.134], boss.needs.attack: [2], boss.figures: 0}
---
name: More than two to one takes no test for being charged
rules: ["8.1", "8.3"]
sides:
  - {id: red, units: [{id: one, profile: regulars, at: [[10, 10]]}, {id: two, profile: regulars, at: [[10, 30]]}]}
  - id: blue
    units:
      - {id: pair, profile: regulars, at: [[13, 10], [14, 10]]}
      - {id: trio, profile: regulars, at: [[13, 30], [14, 30], [15, 30]]}
dice: {attack: 6, defence: 1, reaction: 6}
script:
  - card: red regular
  - {unit: one, do: {charge: pair}}
  - expect: {pair.tests: 1, pair.reaction: recoil, pair.figures: 2, pair.needs.parting: [], pair.1.at: [17, 10]}
  - {unit: two, do: {charge: trio}}
  - expect: {trio.tests: 0, trio.figures: 2, trio.1.alive: false, two.figures: 0, two.needs.defence: [4, 4]}
---
name: Chargers who lose and flee are cut down on 4 or more
rules: ["8.6", "8.7", "11.5"]
sides:
  - {id: red, units: [{id: line, profile: regulars, figures: 5, row: [[10, 8], [10, 12]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, figures: 5, row: [[13, 8], [13, 12]]}]}
dice: {line.attack: 1, foe.attack: [4, 1], defence: 1, foe.reaction: 6, line.reaction: 1, parting: [4, 3]}
script:
  - card: red regular
  - {unit: line, do: {charge: foe}}
  - expect: {line.reaction: flight, line.modifier: 0, line.needs.parting: [4, 4, 4, 4], line.figures: 3}
  - expect: {line.1.alive: false, line.2.alive: false, line.fleeing: true}
  - refused: {unit: line, do: {wait: true}}
---
name: After six even rounds the chargers fall back to just over an inch
rules: ["8.6"]
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[10, 10]]}]}
  - {id: blue, units: [{id: boss, profile: officer, at: [[14, 10]]}]}
dice: {attack: 1, reaction: 6}
script:
  - card: red regular
  - {unit: line, do: {charge: boss}}
  - expect: {line.needs.attack: [4, 4, 4, 4, 4, 4], boss.needs.attack: [2, 3, 3, 3, 3, 3], boss.tests: 1, line.tests: 0}
  - expect: {line.1 range to boss.1: 1.01, line.figures: 1}
  - card: blue regular
  - refused: {unit: boss, do: {shoot: line}}
---
name: A wall helps its defenders only if every charger in contact is across it
rules: ["8.3"]
terrain: [{kind: wall, line: [[14, 2], [14, 10.5]]}, {kind: wall, line: [[14, 20], [14, 40]]}]
sides:
  - id: red
    units:
      - {id: round, profile: regulars, at: [[10, 10], [10, 11]]}
      - {id: over, profile: regulars, at: [[10, 30]]}
  - id: blue
    units:
      - {id: flanked, profile: regulars, at: [[14.5, 10], [14.5, 11], [16, 10], [16, 11]]}
      - {id: held, profile: officer, at: [[15, 30]]}
dice: {round.attack: 6, over.attack: 6, attack: 1, defence: 1, reaction: 6, parting: 1}
script:
  - card: red regular
  - {unit: round, do: {charge: flanked}}
  - expect: {flanked.needs.defence: [4, 4]}
  - {unit: over, do: {charge: held}}
  - expect: {held.needs.defence: [3]}
---
name: Through a 1 inch door two fight on each side, in every round
rules: ["8.1", "8.2", "8.3"]
buildings: [{id: house, rect: [20, 20, 6, 6], openings: [{kind: door, at: [23, 26]}]}]
sides:
  - {id: red, units: [{id: line, profile: regulars, figures: 4, row: [[21.5, 30], [24.5, 30]]}]}
  - {id: blue, units: [{id: home, profile: regulars, at: [[23, 25.5], [23, 22], [23, 23], [22, 21], [23, 21]]}]}
dice: {line.attack: [1, 1, 6], home.attack: 1, defence: 2, reaction: [6, 1], parting: 1}
script:
  - card: red regular
  - {unit: line, do: {charge: home}}
  - expect: {line.needs.attack: [4, 4, 4, 4], home.needs.attack: [4, 4, 4, 4], home.needs.defence: [3, 3]}
  - expect: {home.1.alive: false, home.3.alive: false, home.reaction: flight, home.figures: 3}
---
name: From a shut door a unit charges those within, unseen, and only from there
rules: ["8.1", "11.5"]
buildings:
  - {id: house, rect: [20, 20, 6, 6], openings: [{kind: door, at: [23, 26], open: false}, {kind: window, at: [23, 20]}]}
sides:
  - {id: red, units: [{id: band, profile: rangers, at: [[23, 28]]}]}
  - {id: blue, units: [{id: boss, profile: officer, at: [[23, 23]]}]}
dice: {reaction: 3}
script:
  - card: red irregular
  - refused: {unit: band, do: {charge: boss}}
  - {unit: band, do: {move: [[23, 27]]}}
  - card: red irregular
  - {unit: band, do: {charge: boss}}
  - expect: {band.1.at: [23, 24], boss.reaction: recoil, boss.1.at: [23, 19.5]}
---
name: A unit inside charges out at those beyond its shut door
rules: ["8.1", "8.3"]
buildings: [{id: house, rect: [20, 20, 6, 6], openings: [{kind: door, at: [23, 26], open: false}]}]
sides:
  - {id: red, units: [{id: home, profile: regulars, at: [[23, 25.5]]}]}
  - {id: blue, units: [{id: boss, profile: officer, at: [[23, 26.5]]}]}
dice: {home.attack: 6, boss.attack: 1, defence: 1, reaction: 6}
script:
  - card: red regular
  - {unit: home, do: {charge: boss}}
  - expect: {boss.modifier: -1, boss.needs.defence: [3], boss.figures: 0}
---
name: The next floor is charged as through a 1 inch opening, and the one above it not at all
rules: ["8.1", "8.2"]
buildings: [{id: mill, rect: [20, 20, 6, 6], levels: 3}]
sides:
  - {id: red, units: [{id: line, profile: regulars, figures: 4, row: [[21, 23], [24, 23]]}]}
  - id: blue
    units:
      - {id: middle, profile: regulars, level: 1, at: [[21, 22], [22, 22], [23, 22], [21, 21], [22, 21], [23, 21]]}
      - {id: top, profile: regulars, level: 2, at: [[23, 23]]}
dice: {line.attack: 6, middle.attack: 1, defence: 1, reaction: [6, 1]}
script:
  - card: red regular
  - refused: {unit: line, do: {charge: top}}
  - {unit: line, do: {charge: middle}}
  - expect: {line.needs.attack: [4, 4], middle.needs.attack: [4, 4], middle.needs.defence: [3, 3], middle.tests: 2}
---
name: Sabre and pistol add up, a charged rider has his sabre too, and a man on foot has none
rules: ["6.8", "8.4"]
sides:
  - id: red
    units:
      - {id: horse, profile: dragoons, weapons: [sabre, pistol], at: [[10, 10]]}
      - {id: foot, profile: regulars, weapons: [sabre], at: [[10, 30]]}
  - id: blue
    units:
      - {id: foe, profile: regulars, figures: 3, row: [[14, 10], [16, 10]]}
      - {id: riders, profile: dragoons, figures: 3, row: [[14, 30], [17, 30]]}
dice: {attack: 6, defence: 1}
script:
  - card: red regular
  - {unit: horse, do: {charge: foe}}
  - expect: {horse.needs.attack: [2]}
  - {unit: foot, do: {charge: riders}}
  - expect: {foot.needs.attack: [4], riders.needs.attack: [3, 3]}
---
name: A lance holds off a charger too, and lance against lance nobody strikes first
rules: ["8.5"]
sides:
  - id: red
    units:
      - {id: foot, profile: regulars, at: [[10, 10]]}
      - {id: horse, profile: dragoons, weapons: [lance], at: [[10, 30]]}
  - id: blue
    units:
      - {id: first, profile: dragoons, weapons: [lance], figures: 3, row: [[14, 10], [17, 10]]}
      - {id: second, profile: dragoons, weapons: [lance], figures: 3, row: [[14, 30], [17, 30]]}
dice: {first.attack: 6, attack: 1, defence: 1}
script:
  - card: red regular
  - {unit: foot, do: {charge: first}}
  - expect: {foot.needs.attack: [], first.needs.attack: [4, 4], foot.figures: 0}
  - {unit: horse, do: {charge: second}}
  - expect: {horse.needs.attack: [4, 4, 4, 4, 4]}
