name: One building may have rules of its own
rules: ["7.1", "7.7", "9.3"]
buildings:
  - id: shed
    rect: [20, 20, 6, 6]
    opening_cover: light
    rules: {opening_cost: 1, actions_per_size: 1, width_per_figure: 1}
    openings: [{kind: door, at: [23, 26]}]
  - {id: house, rect: [4, 4, 6, 6]}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[22.5, 28.5], [23.5, 28.5]]}]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[23, 34]]}]}
dice: {hit: 1}
script:
  - expect: {shed.lights_at: 2, house.lights_at: 4}
  - card: red regular
  - {unit: line, do: {move: [[22.5, 25.5], [23.5, 25.5]]}}
  - {unit: line, do: {shoot: foe}}
  - expect: {line.needs.hit: [5], line.1 cover from foe.1: light}
---
name: By agreement scouts pass openings freely
rules: ["7.2"]
options: {scouts_pass_openings: true}
buildings: [{id: house, rect: [20, 20, 8, 8], openings: [{kind: window, at: [22, 28]}, {kind: window, at: [26, 28]}]}]
sides:
  - {id: red, units: [{id: scout, profile: rangers, at: [[22, 31]]}, {id: line, profile: regulars, at: [[26, 30]]}]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - card: red irregular
  - {unit: scout, do: {move: [[22, 25]]}}
  - card: red regular
  - refused: {unit: line, do: {move: [[26, 27.5]]}}
---
name: A shut door is passed and stays shut, and an upper window admits nobody
rules: ["7.2", "7.3"]
buildings:
  - id: house
    rect: [20, 20, 6, 6]
    levels: 2
    openings: [{kind: door, at: [23, 26], open: false}, {kind: window, at: [20, 22], level: 1}]
sides:
  - id: red
    units:
      - {id: one, profile: rangers, at: [[23, 26.5]]}
      - {id: two, profile: rangers, at: [[19.5, 22]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[23, 32]]}]}
script:
  - card: red irregular
  - refused: {unit: two, do: {move: [[20.5, 22]], level: 1}}
  - refused: {unit: two, do: {move: [[20.5, 22]]}}
  - refused: {unit: one, do: {move: [[23, 25.4]], level: 1}}
  - {unit: one, do: {move: [[23, 25.5]], level: 1}}
  - card: red irregular
  - refused: {unit: one, do: {move: [[23, 25.5]], level: 2}}
  - {unit: one, do: {move: [[23, 25.5]], level: 0}}
  - expect: {foe.1 spots one.1: false}
---
name: Free stairs serve the whole house, and a house with none still costs 3 inches
rules: ["7.3"]
options: {stairs: free}
buildings:
  - {id: loft, rect: [4, 4, 8, 8], levels: 2}
  - {id: manor, rect: [20, 20, 8, 8], levels: 2, stairs: [21, 21]}
sides:
  - {id: red, units: [{id: one, profile: regulars, at: [[8, 8]]}, {id: two, profile: regulars, at: [[27, 27]]}]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - card: red regular
  - refused: {unit: one, do: {move: [[8, 6]], level: 1}}
  - {unit: two, do: {move: [[27, 23]], level: 1}}
  - expect: {two.1.level: 1}
---
name: At an opening is within half an inch, and range still runs from base to base
rules: ["7.4"]
buildings: [{id: house, rect: [20, 20, 8, 6], openings: [{kind: window, at: [22, 26]}, {kind: window, at: [26, 26]}]}]
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[22, 34], [26, 30], [23, 34], [18, 25.5], [16, 27]]}]}
  - {id: blue, units: [{id: home, profile: regulars, at: [[22, 25], [26, 24.9]]}]}
script:
  - expect: {eye.1 spots home.1: true, eye.3 spots home.1: false, eye.2 spots home.2: false, home.2 spots eye.2: false}
  - expect: {eye.4 spots home.1: false, eye.5 spots home.1: true, home.1 spots eye.5: true}
---
name: Whoever looks in has the opening's cover, and any number may fire at him
rules: ["7.5", "7.6", "7.7"]
buildings: [{id: hall, rect: [20, 20, 8, 6], material: stone, levels: 2, openings: [{kind: window, at: [24, 26], width: 0.5}]}]
sides:
  - id: red
    units:
      - {id: peepers, profile: regulars, at: [[23.5, 26.5], [24.5, 26.5]]}
      - {id: guest, profile: regulars, at: [[27, 25]]}
  - id: blue
    units:
      - {id: home, profile: regulars, figures: 3, row: [[21, 22], [23, 22]]}
      - {id: above, profile: regulars, level: 1, at: [[24, 25]]}
dice: {hit: 1}
script:
  - expect: {home.1 spots peepers.1: true, peepers.1 spots above.1: false, guest.1 cover from home.1: none}
  - card: red regular
  - {unit: peepers, do: {shoot: home}}
  - expect: {peepers.needs.hit: [8], peepers.1.reload: 1, peepers.2.reload: 0}
  - {unit: guest, do: {shoot: home}}
  - expect: {guest.needs.hit: [5]}
  - card: blue regular
  - {unit: home, do: {shoot: peepers}}
  - expect: {home.needs.hit: [8, 8, 8]}
---
name: Neither swivels nor grenades nor canister can be fired at a building
rules: ["7.8"]
buildings: [{id: hut, rect: [20, 20, 4, 4]}]
guns:
  - {id: swivel, kind: swivel, at: [16, 22]}
  - {id: gun, kind: light, at: [22, 30], facing: 0, crew: crew}
sides:
  - id: red
    units:
      - {id: party, profile: grenadiers, weapons: [grenade], at: [[15, 22]]}
      - {id: crew, profile: gunners, at: [[20.5, 30], [23.5, 30], [22, 31.5]]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - card: red regular
  - {unit: party, do: {prime: true}}
  - refused: {unit: party, do: {shoot: hut}}
  - refused: {unit: party, do: {shoot: hut, gun: swivel}}
  - card: red artillery
  - refused: {unit: crew, do: {shoot: hut, gun: gun, weapon: canister}}
---
name: Ruins give dense cover, block no sight and can't be entered, and the survivors test
rules: ["7.9", "7.10", "11.1"]
buildings: [{id: barn, rect: [20, 20, 4, 12], openings: [{kind: door, at: [20, 23]}]}]
guns: [{id: gun, kind: heavy, at: [8, 23], facing: 90, crew: crew}]
sides:
  - id: red
    units:
      - {id: crew, profile: gunners, at: [[6.5, 23], [8, 21.5], [8, 24.5]]}
      - {id: scout, profile: rangers, at: [[18, 21]]}
  - id: blue
    units:
      - {id: home, profile: regulars, at: [[22, 24], [22, 27], [22, 28], [22, 29], [22, 30]]}
      - {id: behind, profile: regulars, at: [[26, 21]]}
dice: {building: 6, reaction: 6}
script:
  - expect: {barn.sections: 2, scout.1 spots behind.1: false}
  - card: red artillery
  - {unit: crew, do: {shoot: barn, gun: gun, section: 1}}
  - expect: {barn.1.destroyed: true, barn.destroyed: false, home.figures: 4, home.tests: 1, home.modifier: -2}
  - expect: {scout.1 spots behind.1: true, behind.1 cover from scout.1: dense}
  - card: red irregular
  - refused: {unit: scout, do: {move: [[21, 23]]}}
---
name: A building's size follows its length, and the table overrules the watchtower example
rules: ["9.2", "9.6"]
buildings:
  - {id: hut, rect: [2, 2, 4, 4]}
  - {id: tower, rect: [10, 2, 3, 4.1], material: reinforced}
  - {id: house, rect: [2, 10, 10, 4]}
  - {id: barn, rect: [20, 10, 4, 10.1]}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[4, 44]]}]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
script:
  - expect: {hut.size: 1, tower.size: 2, house.size: 2, barn.size: 3, tower.lights_at: 6, tower.falls_at: 12}
---
name: A unit in a burning building tests at each activation, and is driven out toward its own edge
rules: ["9.4", "11.5"]
buildings: [{id: hut, rect: [20, 20, 4, 4], openings: [{kind: door, at: [22, 20]}, {kind: door, at: [22, 24]}]}]
sides:
  - {id: red, units: [{id: lads, profile: rangers, gear: [torches], at: [[18, 21], [18, 22]]}]}
  - {id: blue, units: [{id: home, profile: regulars, at: [[21, 22], [22, 22], [23, 22], [22, 23]]}]}
dice: {reaction: [4, 3], fire: 2}
script:
  - card: red irregular
  - {unit: lads, do: {torch: hut}}
  - card: blue regular
  - expect: {home.tests: 1, home.modifier: 0, home.reaction: none}
  - card: blue forward
  - card: blue regular
  - expect: {home.tests: 2, home.reaction: recoil, home.1.at: [22, 19.5]}
  - {unit: home, do: {wait: true}}
  - turn: next
  - expect: {hut.destroyed: true, hut.burning: false, home.figures: 4}
---
name: Nobody walks into a house that his own gun brings down in the same action
rules: ["2.5", "7.10"]
buildings: [{id: hut, rect: [20, 20, 4, 4], openings: [{kind: door, at: [20, 22]}]}]
guns: [{id: gun, kind: heavy, at: [8, 22], facing: 90, crew: crew}]
sides:
  - {id: red, units: [{id: crew, profile: gunners, at: [[6.5, 22], [8, 20.5], [19.5, 22]]}]}
  - {id: blue, units: [{id: foe, profile: militia, at: [[44, 44]]}]}
dice: {building: 6}
script:
  - card: red artillery
  - {unit: crew, do: [{shoot: hut}, {move: [[21, 22]], figures: [3]}]}
  - expect: {hut.destroyed: true, crew.3.at: [19.5, 22]}
