name: Spotting starts at column 5, and heavy cover reads as dense
rules: ["4.2"]
table: [60, 40]
terrain:
  - {kind: fence, line: [[6, 8], [6, 12]]}
  - {kind: crates, line: [[6, 18], [6, 22]]}
  - {kind: wall, line: [[6, 28], [6, 32]]}
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[2, 2], [2, 10], [2, 20], [2, 30]]}]}
  - id: blue
    units:
      - {id: near, profile: regulars, at: [[51, 2], [21, 10], [11, 20], [11, 30]]}
      - {id: far, profile: regulars, at: [[51, 3], [21, 11], [11, 21], [11, 31]]}
script:
  - expect: {eye.1 spots near.1: true, eye.2 spots near.2: true, eye.3 spots near.3: true, eye.4 spots near.4: true}
  - expect: {eye.1 spots far.1: false, eye.2 spots far.2: false, eye.3 spots far.3: false, eye.4 spots far.4: false}
---
name: Riders and gunners at a gun show a column sooner, warriors and irregulars a column later
rules: ["4.3"]
table: [96, 20]
guns: [{id: gun, kind: light, at: [71.5, 15], facing: 270, crew: crew}]
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[2, 2], [2, 6], [2, 10], [2, 15]]}]}
  - id: blue
    units:
      - {id: horse, profile: dragoons, at: [[75.25, 2], [77, 2]]}
      - {id: band, profile: warriors, at: [[27, 6], [28, 6]]}
      - {id: lights, profile: light_infantry, at: [[27, 10], [28, 10]]}
      - {id: crew, profile: gunners, at: [[73, 15], [68, 15]]}
script:
  - expect: {eye.1 spots horse.1: true, eye.1 spots horse.2: false, eye.2 spots band.1: true, eye.2 spots band.2: false}
  - expect: {eye.3 spots lights.1: true, eye.3 spots lights.2: false, eye.4 spots crew.1: true, eye.4 spots crew.2: false}
---
name: Six inches of dense area cost a column
rules: ["4.3"]
terrain:
  - {kind: woods, area: [[4, 2], [20, 2], [20, 8], [4, 8]]}
  - {kind: crops, area: [[4.1, 12], [20, 12], [20, 18], [4.1, 18]]}
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[2, 5], [2, 15]]}]}
  - {id: blue, units: [{id: mark, profile: regulars, at: [[10, 5], [10, 15]]}]}
script:
  - expect: {eye.1 spots mark.1: false, eye.2 spots mark.2: true}
---
name: Rain costs one column
rules: ["4.4"]
weather: rain
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[2, 5]]}]}
  - {id: blue, units: [{id: mark, profile: regulars, at: [[27, 5], [28, 5]]}]}
script: [{expect: {eye.1 spots mark.1: true, eye.1 spots mark.2: false}}]
---
name: Dusk costs two columns
rules: ["4.4"]
weather: dusk
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[2, 5]]}]}
  - {id: blue, units: [{id: mark, profile: regulars, at: [[21, 5], [22, 5]]}]}
script: [{expect: {eye.1 spots mark.1: true, eye.1 spots mark.2: false}}]
---
name: Night costs three columns
rules: ["4.4"]
weather: night
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[2, 5]]}]}
  - {id: blue, units: [{id: mark, profile: regulars, at: [[15, 5], [16, 5]]}]}
script: [{expect: {eye.1 spots mark.1: true, eye.1 spots mark.2: false}}]
---
name: Fog stops at column 1, and the shifts are added before it does
rules: ["4.2", "4.4", "6.4"]
weather: fog
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[2, 5], [24, 5], [25, 5]]}]}
  - {id: blue, units: [{id: mark, profile: regulars, at: [[11, 5], [12, 4]]}]}
dice: {hit: 1}
script:
  - expect: {eye.1 spots mark.1: true, eye.1 spots mark.2: false, eye.2 spots mark.1: false}
  - card: blue regular
  - {unit: mark, do: {shoot: eye}}
  - expect: {mark.needs.hit: [5], eye.2 spots mark.1: true, eye.3 spots mark.1: false}
---
name: Buildings block sight, but not a line that only touches a corner, and figures never do
rules: ["4.1"]
buildings: [{id: house, rect: [20, 20, 6, 6]}]
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[16, 24], [16, 25], [10, 10], [12, 10]]}]}
  - {id: blue, units: [{id: mark, profile: regulars, at: [[24, 16], [14, 10], [16, 10]]}]}
script:
  - expect: {eye.1 spots mark.1: true, eye.2 spots mark.1: false, mark.1 spots eye.2: false, eye.3 spots mark.3: true}
---
name: A stream covers those in it and behind it, and cover is the best on the line
rules: ["3.1", "3.3"]
terrain:
  - {kind: stream, line: [[10, 0], [10, 8]], width: 2}
  - {kind: wall, line: [[6, 12], [6, 18]]}
  - {kind: bushes, area: [[8, 12], [12, 12], [12, 18], [8, 18]]}
  - {kind: marsh, area: [[8, 22], [12, 22], [12, 28], [8, 28]]}
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[2, 4], [2, 15], [2, 25]]}]}
  - {id: blue, units: [{id: mark, profile: regulars, at: [[10, 4], [12, 4], [10, 15], [10, 25]]}]}
script:
  - expect: {mark.1 cover from eye.1: light, mark.2 cover from eye.1: light}
  - expect: {mark.3 cover from eye.2: heavy, mark.4 cover from eye.3: none}
---
name: The looker's own wall and the edge of his own wood hide nobody from him
rules: ["3.4"]
terrain:
  - {kind: wall, line: [[10, 0], [10, 14]]}
  - {kind: woods, area: [[2, 20], [10, 20], [10, 30], [2, 30]]}
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[8.5, 2], [8.4, 6], [8.5, 10], [8, 22], [7.9, 26]]}]}
  - {id: blue, units: [{id: mark, profile: regulars, at: [[14, 2], [14, 6], [11.5, 10], [14, 22], [14, 26], [9.5, 22]]}]}
script:
  - expect: {mark.1 cover from eye.1: none, mark.2 cover from eye.2: heavy, mark.3 cover from eye.3: heavy}
  - expect: {mark.4 cover from eye.4: none, mark.5 cover from eye.5: dense, mark.6 cover from eye.4: dense}
---
name: A figure partly hidden by a building's corner has its cover
rules: ["3.5"]
buildings:
  - {id: barn, rect: [20, 10, 6, 6]}
  - {id: mill, rect: [20, 30, 6, 6], material: stone}
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[19.8, 5], [19.8, 25]]}]}
  - {id: blue, units: [{id: mark, profile: regulars, at: [[19.8, 16.6], [19.8, 36.6], [19.8, 18], [22, 9.5]]}]}
script:
  - expect: {mark.1 cover from eye.1: dense, mark.2 cover from eye.2: heavy}
  - expect: {mark.3 cover from eye.1: none, mark.4 cover from eye.1: none}
---
name: A hill blocks only between two who are off it, and looks over distant cover
rules: ["4.1", "4.5"]
terrain:
  - {kind: hill, area: [[10, 2], [16, 2], [16, 30], [10, 30]]}
  - {kind: wall, line: [[18, 8], [18, 16]]}
  - {kind: woods, area: [[17, 20], [20, 20], [20, 28], [17, 28]]}
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[8, 5], [12, 5], [12, 10], [12, 14], [12, 22], [12, 26]]}]}
  - {id: blue, units: [{id: mark, profile: regulars, at: [[18, 5], [19.5, 10], [19.6, 14], [21, 22], [19, 26]]}]}
script:
  - expect: {eye.1 spots mark.1: false, eye.2 spots mark.1: true, mark.1 spots eye.2: true}
  - expect: {mark.2 cover from eye.3: heavy, mark.3 cover from eye.4: none, eye.3 cover from mark.2: none}
  - expect: {mark.4 cover from eye.5: none, mark.5 cover from eye.6: dense}
---
name: An upper floor, or a house on a hill, looks over a fence, and keeps its own cover
rules: ["4.5", "7.7"]
terrain:
  - {kind: fence, line: [[14, 2], [14, 40]]}
  - {kind: hill, area: [[2, 22], [12, 22], [12, 34], [2, 34]]}
buildings:
  - {id: house, rect: [4, 4, 6, 6], levels: 2, openings: [{kind: window, at: [10, 7]}, {kind: window, at: [10, 7], level: 1}]}
  - {id: post, rect: [4, 24, 6, 6], openings: [{kind: window, at: [10, 27]}]}
sides:
  - id: red
    units:
      - {id: low, profile: regulars, at: [[9.5, 7], [9.5, 27]]}
      - {id: high, profile: regulars, level: 1, at: [[9.5, 7]]}
  - {id: blue, units: [{id: mark, profile: regulars, at: [[17, 7], [17, 27]]}]}
script:
  - expect: {mark.1 cover from low.1: light, mark.1 cover from high.1: none, high.1 cover from mark.1: heavy}
  - expect: {mark.2 cover from low.2: none, low.1 spots high.1: false}
---
name: Any one piece may be agreed to block sight, to bar the way or to cost nothing
rules: ["3.2", "4.1"]
terrain:
  - {kind: crops, area: [[6, 2], [8, 2], [8, 8], [6, 8]], blocks_sight: true}
  - {kind: woods, area: [[2, 12], [12, 12], [12, 18], [2, 18]], going: open, cover: light}
  - {kind: fence, line: [[6, 20], [6, 40]], going: impassable}
sides:
  - id: red
    units:
      - {id: eye, profile: regulars, at: [[4, 5]]}
      - {id: walker, profile: regulars, at: [[4, 15]]}
      - {id: scout, profile: rangers, at: [[5.5, 30]]}
  - {id: blue, units: [{id: mark, profile: regulars, at: [[10, 5], [20, 15]]}]}
script:
  - expect: {eye.1 spots mark.1: false, walker.1 cover from mark.2: light}
  - card: red regular
  - {unit: walker, do: {move: [[8, 15]]}}
  - card: red irregular
  - refused: {unit: scout, do: {move: [[6.5, 30]]}}
---
name: A palisade is passed by its gate, and fired through at its loopholes
rules: ["3.1", "4.1", "7.6", "7.7"]
terrain:
  - kind: palisade
    line: [[0, 20], [48, 20]]
    openings: [{kind: gate, at: [30, 20], width: 2, open: false}, {kind: loophole, at: [10, 20], width: 0.5}]
sides:
  - id: red
    units:
      - {id: guard, profile: regulars, at: [[9.5, 20.5], [10.5, 20.5], [12.5, 20.5]]}
      - {id: porter, profile: regulars, at: [[30, 20.5]]}
  - {id: blue, units: [{id: foe, profile: regulars, at: [[10, 14], [30, 12]]}]}
dice: {hit: 1}
script:
  - expect: {foe.1 spots guard.1: true, guard.1 cover from foe.1: heavy, foe.1 spots guard.3: false}
  - expect: {foe.2 spots porter.1: false}
  - card: red regular
  - refused: {unit: guard, do: {move: [[9.5, 19.5], [10.5, 19.5], [12.5, 19.5]]}}
  - {unit: guard, do: {shoot: foe}}
  - expect: {guard.needs.hit: [5]}
  - refused: {unit: porter, do: {move: [[30, 16.5]]}}
  - {unit: porter, do: {open: true}}
  - expect: {foe.2 spots porter.1: true}
  - {unit: porter, do: {move: [[30, 16.5]]}}
---
name: A marker is spotted two columns later, moves as its unit, and is revealed when spotted
rules: ["4.6"]
options: {hidden_movement: true}
sides:
  - {id: red, units: [{id: eye, profile: regulars, at: [[2, 10]]}]}
  - {id: blue, units: [{id: band, profile: warriors, at: [[21.5, 10], [22.5, 10], [23.5, 10]]}]}
script:
  - expect: {band.hidden: true, band.figures: 0, eye.1 spots band.1: false}
  - card: red regular
  - refused: {unit: eye, do: {shoot: band}}
  - card: blue warrior
  - refused: {unit: band, do: {move: [[15, 10]]}}
  - {unit: band, do: {move: [[15.5, 10]]}}
  - expect: {band.hidden: true}
  - card: red regular
  - {unit: eye, do: {move: [[2.5, 10]]}}
  - expect: {band.hidden: false, band.figures: 3, band.1.at: [15.5, 10]}
---
name: A hidden unit that fires is revealed, and scouts may start in plain view
rules: ["4.6"]
options: {hidden_movement: true}
sides:
  - {id: red, units: [{id: line, profile: regulars, at: [[2, 10]]}]}
  - id: blue
    units:
      - {id: band, profile: warriors, at: [[21, 10], [21, 11]]}
      - {id: bold, profile: warriors, hidden: false, at: [[40, 40]]}
dice: {hit: 1}
script:
  - expect: {bold.figures: 1}
  - card: blue warrior
  - {unit: band, do: {wait: true}}
  - card: blue warrior
  - refused: {unit: band, do: {shoot: line, weapon: thrown}}
  - expect: {band.hidden: true}
  - {unit: band, do: {shoot: line}}
  - expect: {band.figures: 2, band.needs.hit: [5, 5]}
  - refused: {unit: band, do: {reload: true}}
---
name: A blast reveals a marker, and nobody then moves onto the figures that it hid
rules: ["4.6", "6.9"]
weather: fog
options: {hidden_movement: true}
terrain: [{kind: woods, area: [[12, 0], [30, 0], [30, 30], [12, 30]]}]
sides:
  - {id: red, units: [{id: party, profile: grenadiers, weapons: [grenade], at: [[10, 10], [16, 17.5]]}]}
  - id: blue
    units:
      - {id: foe, profile: regulars, at: [[16, 10]]}
      - {id: band, profile: warriors, at: [[16, 12], [16, 15]]}
dice: {hit: 6, kill: 1}
script:
  - card: red regular
  - {unit: party, do: {prime: true, figures: [1]}}
  - {unit: party, do: [{shoot: foe.1, figures: [1]}, {move: [[16, 15.5]]}]}
  - expect: {band.figures: 2, party.needs.kill: [2, 2], party.2.at: [16, 17.5]}
